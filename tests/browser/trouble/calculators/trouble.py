from rollbook import Outcome, action


@action
def fail(score):
    return Outcome("Never.", score=score // 0)


@action
def spin(score):
    while score:
        pass


@action
def recurse(score):
    return list(map(recurse, [score]))


@action
def average(score):
    import statistics  # Not in the trimmed library.

    return Outcome(f"The median is {statistics.median([1, score, 9])}.".encode("cp850").decode())
