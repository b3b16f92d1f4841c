OPENING = []
POOLS = {}
WEIGHTS = {}


def invariants(state):
    pass
