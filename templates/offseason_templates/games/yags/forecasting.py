"""What a forecast asks in YAGS."""

from offseason_templates.schema.forecasting import Forecasting

FORECASTING = Forecasting()
