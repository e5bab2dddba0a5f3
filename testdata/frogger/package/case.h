void one_case() {
    for (int stones = number(2, 200, '\n'); stones > 0; stones--) {
        number(0, 1000, ' ');
        number(0, 1000, '\n');
    }
}
