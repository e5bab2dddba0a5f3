void one_case() {
    int rows = number(2, 6, ' '), cols = number(2, 6, ' ');
    number(1, 49, '\n');
    std::string cells = grid(rows, cols, ".XSD");
    require(std::count(cells.begin(), cells.end(), 'S') == 1, "a maze has one S");
    require(std::count(cells.begin(), cells.end(), 'D') == 1, "a maze has one D");
}
