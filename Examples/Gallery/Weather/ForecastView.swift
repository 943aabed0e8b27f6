import SwiftUI

/// Made-up weather, which is always the same for one city and day.
struct Forecast {
    static let disclaimer = "Forecasts are sample data."

    let sky: String
    let temperature: Int

    init(for city: City, day: Int = 0) {
        let skies = ["Sunny", "Cloudy", "Showers", "Windy", "Fair"]
        sky = skies[(city.id + day * day + day / 2) % skies.count]
        temperature = 10 + city.population % 17 + day * 5 % 7
    }
}

struct ForecastLabel: View {
    let forecast: Forecast

    var body: some View {
        HStack {
            Text(forecast.sky).foregroundStyle(.secondary)
            Text("\(forecast.temperature)°").bold().foregroundStyle(forecast.temperature < 20 ? .cyan : .orange)
        }
    }
}

struct ForecastView: View {
    let city: City

    private let days = ["Today", "Tomorrow", "In 2 days", "In 3 days", "In 4 days"]

    var body: some View {
        List {
            Section {
                ForEach(days.indices, id: \.self) { day in
                    LabeledContent(days[day]) { ForecastLabel(forecast: Forecast(for: city, day: day)) }
                }
            } header: {
                Text("Forecast")
            } footer: {
                Text(Forecast.disclaimer)
            }
            Section("About") {
                LabeledContent("Country", value: city.country)
                LabeledContent("Time zone", value: city.timeZone)
                LabeledContent("Population", value: city.population, format: .number)
            }
        }
        .navigationTitle(city.name)
    }
}
