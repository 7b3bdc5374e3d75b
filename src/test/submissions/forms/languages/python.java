for _ in range(int(input())):
    input()
    total = 0
    for size in input().split():
        total ^= int(size)
    print("First" if total else "Second")
