// `data` is also a name in today's library, and here it stands only inside `<>`.
#include <cstdio>
#include <vector>
using namespace std;
struct data { int cost; };
vector<data> cells(1);
int main() { printf("%d\n", (int)cells.size()); }
