"""The tools of the agent that every Python framework is given."""


def get_order(number: int) -> dict:
    """Looks an order up."""
    return {"status": "shipped"}


def refund(number: int) -> str:
    """Refunds an order, once the user has approved."""
    return "Refunded."


def submit(number: int) -> str:
    """Gives the user the answer."""
    return "Submitted."
