import { forecastOf, type Basis } from '@shared/party/forecast/forecast'

addEventListener('message', ({ data }: MessageEvent<Basis>) => postMessage(forecastOf(data)))
