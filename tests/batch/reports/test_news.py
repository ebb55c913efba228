from offseason_batch.reports.news import name_order


def test_numbered_recruits_are_listed_in_the_order_of_their_numbers():
    names = ["7th Son", "ada", "Guard", "Guard 2", "guard 10", "Guardian"]
    assert sorted(reversed(names), key=name_order) == names
