import { forecastOf, type ForecastFigures } from '@shared/party/forecast/forecast'

addEventListener('message', ({ data }: MessageEvent<ForecastFigures>) => postMessage(forecastOf(data)))
