import { forecastOf, type Plan } from '@shared/party/forecast'

addEventListener('message', ({ data }: MessageEvent<Plan>) => postMessage(forecastOf(data)))
