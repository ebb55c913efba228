"""What a forecast asks in LiveHack."""

from offseason_templates.schema.forecasting import Forecasting

FORECASTING = Forecasting()
