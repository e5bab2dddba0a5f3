#include <cmath>
#include <cstring>
#include <iostream>
#include <vector>
using namespace std;
struct Node { int next; } node;
int y1, next[4][2], size, index;
vector<int> list(1);
void visit(int time) { size = time; }
int main() { cin >> y1; visit(y1); node.next = next[0][0] + index; cout << size * list.size() + node.next << endl; }
