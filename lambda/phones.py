"""The phones function's entry point, behind a function URL. It reads TABLE_NAME and OWN_NAMES."""

import os

from apig_wsgi import make_lambda_handler

from skill.app import App, own_names_wanted
from skill.host.host import Settings
from skill.store.dynamo import DynamoStore
from skill.web.phones.routes import phones_site

# With no skill ID, this app would refuse any request that claimed to be Alexa's.
app = App(DynamoStore(os.environ["TABLE_NAME"]), "", Settings(own_names_wanted()))
handler = make_lambda_handler(phones_site(app))
