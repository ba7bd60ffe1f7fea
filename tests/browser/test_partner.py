"""Asking Settings for the word to go with an opener."""

from playwright.sync_api import expect


def test_a_partner_is_found_proven_and_added_to_the_opener(visit, patient_solver):
    player = visit("words=classic", "phone", patient_solver)
    player.tap("Settings")
    dialog = player.page.get_by_role("dialog")
    field = dialog.get_by_label("Your opener")
    expect(player.button("Best partner")).to_be_disabled()
    field.fill("carne")
    player.tap("Best partner")
    expect(player.button("Add spilt")).to_be_in_viewport(ratio=1)
    expect(dialog).to_contain_text("3.59 expected guesses")
    player.expect_accessible()

    field.fill("slipt")
    expect(player.button("Add spilt")).to_have_count(0)
    player.tap("Familiar partner")
    player.double_tap(player.button("Add crane"))
    expect(field).to_have_value("slipt crane")
    player.tap("Done")
    expect(player.button("Use it: slipt")).to_be_visible()


def test_hints_only_offers_no_partner(visit):
    player = visit("words=classic&opener=stare", "phone")
    player.tap("Settings")
    expect(player.button("Best partner")).to_be_enabled()
    player.page.get_by_label("Hints only").check()
    expect(player.button("Best partner")).to_have_count(0)
