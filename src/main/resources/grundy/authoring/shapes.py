# An exported input validator gets one of these readers, by the class name of the problem's games.
# Each takes the bounds in the order that the problem's Format lists them.


# Single
def game(n):
    line(n)


# Pair
def game(first, second):
    line(first, second)


# Piles
def game(count, size):
    [n] = line(count)
    line(*[size] * n)


# PokerPiles
def game(count, additions, size):
    n, _ = line(count, additions)
    line(*[size] * n)


# Scores
def game(count, value):
    [n] = line(count)
    line(*[value] * n)
    line(*[value] * n)


# Coins
def game(count, coordinate):
    for _ in range(line(count)[0]):
        line(coordinate, coordinate)


# Board
def game(side, digit):
    [n] = line(side)
    for _ in range(n):
        line(*[digit] * n)


# Graph
def game(vertices, edges):
    n, m = line(vertices, edges)
    vertex = Bound(1, "vertex", n)
    for _ in range(m):
        line(vertex, vertex)


# Tree
def game(vertices):
    [n] = line(vertices)
    vertex = Bound(1, "vertex", n)
    parent = list(range(n + 1))

    def root(v):
        while parent[v] != v:
            parent[v] = parent[parent[v]]
            v = parent[v]
        return v

    for _ in range(n - 1):
        u, v = map(root, line(vertex, vertex))
        if u == v:
            reject("this edge closes a cycle, which a tree cannot have")
        parent[u] = v
