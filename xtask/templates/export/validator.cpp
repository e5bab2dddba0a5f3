// An input validator in the Kattis format: it exits with 42 on a valid file, and with 43 otherwise.
// case.h holds the rules of one case. It reads the case with the three functions below.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>

std::string text;
size_t at = 0;

void require(bool holds, const std::string &rule) {
    if (holds) return;
    std::cerr << "line " << 1 + std::count(text.begin(), text.begin() + at, '\n') << ": " << rule << "\n";
    std::exit(43);
}

// Reads a number, and then the character `after`.
long long number(long long min, long long max, char after) {
    size_t end = text.find(after, at);
    require(end != std::string::npos, "expected a number");
    std::string word = text.substr(at, end - at);
    long long value = std::strtoll(word.c_str(), nullptr, 10);
    require(word == std::to_string(value), "expected a number, with single spaces and no leading zero");
    require(min <= value && value <= max, "expected " + std::to_string(min) + " to " + std::to_string(max));
    at = end + 1;
    return value;
}

// Reads rows of `symbols`, and returns all their cells.
std::string grid(size_t rows, size_t cols, const char *symbols) {
    std::string cells;
    for (size_t row = 0; row < rows; row++, at += cols + 1) {
        bool is_row = text.find_first_not_of(symbols, at) == at + cols && text[at + cols] == '\n';
        require(is_row, "expected a row of " + std::to_string(cols) + " of " + symbols);
        cells += text.substr(at, cols);
    }
    return cells;
}

#include "case.h"

int main() {
    text.assign(std::istreambuf_iterator<char>(std::cin), {});
    long long promised = IS_COUNTED ? number(1, 1000000000, '\n') : -1;
    size_t end = text.size() - std::min(text.size(), TERMINATOR.size());
    require(at < end, "expected a case");
#ifdef LAYOUT_ONLY
    for (char before = '\n'; at < end; before = text[at++]) {
        require(text[at] == '\n' || (' ' <= text[at] && text[at] <= '~'), "expected plain ASCII");
        require(text[at] != ' ' || (before > ' ' && text[at + 1] > ' '), "expected single spaces");
    }
    require(text.back() == '\n', "expected a line end");
#else
    for (; IS_COUNTED ? promised-- > 0 : at < end; at += CASE_ENDING.size()) {
        one_case();
        require(text.compare(at, CASE_ENDING.size(), CASE_ENDING) == 0, "expected the end of the case");
    }
#endif
    require(text.substr(at) == TERMINATOR, "expected the end of the input");
    return 42;
}
