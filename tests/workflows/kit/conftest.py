import pytest

from kit_support import KIT, make_bigfoot, make_fsl


@pytest.fixture
def again(run):
    """Updates the kit, and gives what was said."""
    return lambda *args, **how: run("kit", *(args or [KIT]), **how).stderr


@pytest.fixture
def kit(again):
    return make_fsl(again)


@pytest.fixture
def bigfoot(again):
    return make_bigfoot(again)
