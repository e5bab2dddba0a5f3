void one_case() {
    int rows = number(1, 200, ' '), cols = number(1, 200, '\n');
    std::string cells = grid(rows, cols, ".#xra");
    require(std::count(cells.begin(), cells.end(), 'a') == 1, "a prison holds one Angel");
    require(cells.find('r') != std::string::npos, "a prison holds at least one friend");
}
