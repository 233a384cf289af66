from rollbook import Outcome, Row, Rows, action, stat


@stat
def worth(item: Row, wits: int) -> int | None:
    return wits * 2 if item["damage"] else None


@action
def sell(item: Row, gear: Rows, pennies: int, *, price: int = 1) -> Outcome:
    return Outcome(f"Sold {item.name}.", gear=gear.without(item), pennies=pennies + price)
