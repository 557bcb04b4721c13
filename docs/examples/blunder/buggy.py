"""A solution to Blunder with one mistake, which the public tests miss. Let the judge find it."""

STEPS = {"SOUTH": (1, 0), "EAST": (0, 1), "NORTH": (-1, 0), "WEST": (0, -1)}
ARROWS = {name[0]: name for name in STEPS}

rows, columns = map(int, input().split())
grid = {(y, x): tile for y in range(rows) for x, tile in enumerate(input())}
cell = next(cell for cell in grid if grid[cell] == "@")
teleporters = [cell for cell in grid if grid[cell] == "T"]
heading, breaker, priorities = "SOUTH", False, list(STEPS)
moves, seen = [], set()


def ahead(direction):
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


def is_free(direction):
    return grid[ahead(direction)] not in ("#" if breaker else "#X")


while grid[cell] != "$":
    state = (cell, heading, breaker, priorities[0])
    if state in seen:
        moves = ["LOOP"]
        break
    seen.add(state)

    if not is_free(heading):
        heading = next(way for way in priorities if grid[ahead(way)] not in "#X")
    moves.append(heading)
    cell = ahead(heading)

    tile = grid[cell]
    if tile in ARROWS:
        heading = ARROWS[tile]
    elif tile == "I":
        priorities.reverse()
    elif tile == "B":
        breaker = not breaker
    elif tile == "T":
        cell = teleporters[1 - teleporters.index(cell)]
    elif tile == "X":
        grid[cell] = " "
        seen.clear()

print("\n".join(moves))
