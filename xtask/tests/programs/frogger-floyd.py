import sys,math
from collections.abc import Iterator
tok: Iterator[str]=iter(sys.stdin.read().split())
c: int=0
while True:
    n=int(next(tok))
    if n==0:break
    p=[(int(next(tok)),int(next(tok))) for _ in range(n)]
    d=[[math.dist(a,b) for b in p] for a in p]
    for k in range(n):
        for i in range(n):
            for j in range(n):
                d[i][j]=min(d[i][j],max(d[i][k],d[k][j]))
    c+=1
    print(f"Scenario #{c}\nFrog Distance = {d[0][1]:.3f}\n")
