import pytest

from skill.language.catalogue import language_for
from tests.support.languages import DISTINCT_LOCALES


@pytest.fixture(params=DISTINCT_LOCALES)
def locale(request):
    return request.param


@pytest.fixture
def language(locale):
    return language_for(locale)
