import Foundation

/// Reads and writes the dates of a query. Each stands for all of what it names: a year, a month, a day, a minute.
struct DateText {
    private static let (today, yesterday) = ("today", "yesterday")
    private static let units: [Calendar.Component] = [.year, .month, .day, .hour, .minute, .second]

    private var calendar = Calendar(identifier: .gregorian)

    init(timeZone: TimeZone?) { calendar.timeZone = timeZone ?? .current }

    /// Reads `2024`, `2024-11`, `2024/11/30`, `2024-11-30T14:05` with or without seconds and an offset, or `today`.
    func interval(of text: String) -> Interval? {
        var calendar = calendar
        if let days = [Self.today: 0, Self.yesterday: -1][text.lowercased()] {
            return calendar.date(byAdding: .day, value: days, to: Date())
                .flatMap { calendar.dateInterval(of: .day, for: $0) }.map { Interval($0.start..<$0.end) }
        }
        var (rest, numbers) = (text.uppercased()[...], [Int]())
        for separators in ["", "-/", "-/", "T ", ":", ":"] {
            guard separators.isEmpty || rest.first.map(separators.contains) == true else { break }
            let digits = rest.dropFirst(separators.isEmpty ? 0 : 1).prefix { $0.isASCII && $0.isNumber }
            guard let number = Int(digits), numbers.isEmpty ? digits.count == 4 : digits.count <= 2 else { return nil }
            numbers.append(number)
            rest = rest[digits.endIndex...]
        }
        let fraction = numbers.count == 6 && rest.first == "." ? rest.prefix { $0 == "." || $0.isNumber } : ""
        rest = rest.dropFirst(fraction.count)
        if !rest.isEmpty {
            guard numbers.count > 3, let zone = Self.timeZone(rest) else { return nil }
            calendar.timeZone = zone
        }
        let all = numbers + [1, 1, 1, 0, 0, 0][numbers.count...]
        let parts = DateComponents(
            year: all[0], month: all[1], day: all[2], hour: all[3], minute: all[4], second: all[5])
        guard all[3] < 24, all[4] < 60, all[5] < 60, let start = calendar.date(from: parts),
            calendar.component(.month, from: start) == all[1], calendar.component(.day, from: start) == all[2]
        else { return nil }
        if !fraction.isEmpty {
            return Double(fraction).map { Interval(.equal, ExactNumber(start.timeIntervalSinceReferenceDate + $0)) }
        }
        return calendar.dateInterval(of: Self.units[numbers.count - 1], for: start).map { Interval($0.start..<$0.end) }
    }

    /// Why a text, or an end of the range that it is, could not be read.
    static func fault(in text: String) -> String {
        let reader = DateText(timeZone: .gmt)
        let unread = text.components(separatedBy: "..").first { !$0.isEmpty && reader.interval(of: $0) == nil } ?? text
        // With each later number as 01, only the form is left to be wrong.
        let form = unread.prefix(4) + unread.dropFirst(4).replacing(#/[0-9]{1,2}/#, with: "01")
        return reader.interval(of: String(form)) == nil
            ? "write a date with the year first, as in 2024, 2024-11 or 2024-11-30"
            : "there is no such date or time. The order is year, month, day"
    }

    private static func timeZone(_ text: Substring) -> TimeZone? {
        if text == "Z" { return .gmt }
        let digits = text.dropFirst().filter { $0 != ":" }
        guard let sign = text.first, "+-".contains(sign), digits.count == 4, let time = UInt(digits) else { return nil }
        return TimeZone(secondsFromGMT: (sign == "-" ? -60 : 60) * Int(time / 100 * 60 + time % 100))
    }

    /// Whether more typing could make a date of the text.
    func isUnfinished(_ text: String) -> Bool {
        [Self.today, Self.yesterday].contains { $0.hasPrefix(text.lowercased()) }
            || ["1", "01", "001", "0", "00", "000", "0000"].contains { interval(of: text + $0) != nil }
    }

    /// The text of the first moment of a day as that day, if that will do, and of any other to the millisecond.
    func text(of date: Date, mayBeDay: Bool) -> String {
        let style = Date.ISO8601FormatStyle(timeZone: calendar.timeZone).year().month().day()
        if mayBeDay, calendar.startOfDay(for: date) == date { return date.formatted(style) }
        let isWhole = date.timeIntervalSinceReferenceDate.rounded() == date.timeIntervalSinceReferenceDate
        return date.formatted(style.time(includingFractionalSeconds: !isWhole))
    }

    /// The shortest text that reads as these dates: `2024-11`, or `2024-11-03..2024-11-09`.
    func text(of dates: Range<Date>) -> String {
        let (first, last) = (text(of: dates.lowerBound, mayBeDay: true), dates.upperBound - 1)
        for length in [4, 7, 10] where interval(of: String(first.prefix(length))) == Interval(dates) {
            return String(first.prefix(length))
        }
        let endsDay = calendar.startOfDay(for: dates.upperBound) == dates.upperBound
        return first + ".." + text(of: endsDay ? calendar.startOfDay(for: last) : last, mayBeDay: endsDay)
    }
}

extension Interval {
    init(_ dates: Range<Date>) {
        lower = Bound(value: ExactNumber(dates.lowerBound.timeIntervalSinceReferenceDate))
        upper = Bound(value: ExactNumber(dates.upperBound.timeIntervalSinceReferenceDate), isIncluded: false)
    }
}
