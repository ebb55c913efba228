from offseason_batch.reports.news import name_order


def test_numbered_recruits_are_listed_in_the_order_of_their_numbers():
    names = ["7th Son", "ada", "Guard", "Guard 2", "guard 10", "Guardian"]
    jumbled = ["guard 10", "Guardian", "Guard 2", "ada", "Guard", "7th Son"]
    assert sorted(jumbled, key=name_order) == names
