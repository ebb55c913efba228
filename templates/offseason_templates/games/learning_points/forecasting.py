"""What a forecast asks in Learning Points."""

from offseason_templates.schema.forecasting import Forecasting

FORECASTING = Forecasting()
