import Foundation

extension SearchFilter {
    /// What a filter asks beyond what its condition can say.
    struct Detail: Hashable, Sendable, Codable {
        enum Test: Hashable, Sendable, Codable {
            case numbers(Interval)
            case dates(Interval)
            case words(String)
        }

        var test: Test
        /// The sign and the text after it, as they are typed.
        var comparison: Comparison
        var text: String
    }

    init(_ field: String, _ comparison: Comparison, _ text: String, test: Detail.Test) {
        self.init(field: field, condition: .value((comparison == .equal ? "" : comparison.rawValue) + text))
        detail = Detail(test: test, comparison: comparison, text: text)
    }

    static func comparing(_ field: String, _ comparison: Comparison, _ number: ExactNumber) -> Self {
        var filter = Self(field: field, condition: .number(comparison, number.nearest))
        if number.remainder != 0 {
            filter.detail = Detail(
                test: .numbers(Interval(comparison, number)), comparison: comparison, text: "\(number)")
        }
        return filter
    }

    // MARK: Making

    /// Keeps the items that have nothing in `field`, as `email:""` does.
    public static func blank(_ field: String) -> Self { .value("", in: field) }

    /// Keeps the items in whose `field` a search finds every word of `text`, as `title:~ferry` does.
    ///
    /// The words rank and are highlighted as a query's terms are.
    public static func matching(_ text: String, in field: String) -> Self {
        Self(field, .equal, "~" + text, test: .words(text))
    }

    /// Keeps the items whose `field` compares so with an integer, however many digits it has.
    public static func integer(_ field: String, _ comparison: Comparison, _ integer: Int64) -> Self {
        comparing(field, comparison, ExactNumber(integer))
    }

    /// Keeps the items whose `field` is one of these numbers, as `price:2.5..4` does.
    public static func range(_ field: String, _ range: ClosedRange<Double>) -> Self {
        between(field, ExactNumber(range.lowerBound), ExactNumber(range.upperBound))
    }

    /// Keeps the items whose `field` is one of these integers, as `age:10..20` does.
    @_disfavoredOverload
    public static func range(_ field: String, _ range: ClosedRange<some SignedInteger>) -> Self {
        between(field, ExactNumber(Int64(clamping: range.lowerBound)), ExactNumber(Int64(clamping: range.upperBound)))
    }

    private static func between(_ field: String, _ lower: ExactNumber, _ upper: ExactNumber) -> Self {
        let (first, last) = (lower.nearest.isFinite ? lower : nil, upper.nearest.isFinite ? upper : nil)
        let interval = Interval(lower: first.map { .init(value: $0) }, upper: last.map { .init(value: $0) })
        return Self(field, .equal, "\(first?.description ?? "")..\(last?.description ?? "")", test: .numbers(interval))
    }

    /// Keeps the items whose `field` compares so with a moment.
    ///
    /// As a token, it shows the date in `timeZone`, which by default is the current one.
    public static func date(_ field: String, _ comparison: Comparison, _ date: Date, timeZone: TimeZone? = nil) -> Self
    {
        let text = DateText(timeZone: timeZone).text(of: date, mayBeDay: [.less, .greaterOrEqual].contains(comparison))
        return Self(
            field, comparison, text,
            test: .dates(Interval(comparison, ExactNumber(date.timeIntervalSinceReferenceDate))))
    }

    /// Keeps the items whose `field` is one of these dates.
    ///
    ///     SearchFilter.dates("sent", in: november1..<december1).description  // "sent: 2024-11"
    ///
    /// As a token, it shows the dates in `timeZone`, which by default is the current one.
    public static func dates(_ field: String, in range: Range<Date>, timeZone: TimeZone? = nil) -> Self {
        Self(field, .equal, DateText(timeZone: timeZone).text(of: range), test: .dates(Interval(range)))
    }

    // MARK: Reading, for a search source of your own

    /// Whether ``condition`` says all that the filter asks. A source that cannot serve any other should throw.
    public var isPlain: Bool { detail == nil }

    /// Whether the filter asks for a field with nothing in it.
    public var isBlank: Bool { condition == .value("") }

    /// The text to search for within the field, if that is what the filter asks.
    public var searchText: String? { if case .words(let text) = detail?.test { text } else { nil } }

    /// The numbers that pass, if the filter compares numbers and any does. An open end is infinite.
    public var numbers: ClosedRange<Double>? {
        if case .dates = detail?.test { return nil }
        return interval?.doubles
    }

    /// The integers that pass, exactly, if the filter compares numbers and any integer does.
    public var integers: ClosedRange<Int64>? {
        if case .dates = detail?.test { return nil }
        guard let interval else { return nil }
        func nearest(_ bound: Interval.Bound?, step: Int64) -> Int64? {
            let farthest: Int64 = step > 0 ? .min : .max
            guard let bound else { return farthest }
            guard let whole = bound.value.integer else {
                let rounded = bound.value.nearest.rounded(step > 0 ? .up : .down)
                if let whole = Int64(exactly: rounded) { return whole }
                return rounded * Double(step) < 0 ? farthest : nil
            }
            let (next, overflows) = whole.addingReportingOverflow(bound.isIncluded ? 0 : step)
            return overflows ? nil : next
        }
        guard let lower = nearest(interval.lower, step: 1), let upper = nearest(interval.upper, step: -1),
            lower <= upper
        else { return nil }
        return lower...upper
    }

    /// The dates that pass, if the filter compares dates. An open end is the distant past or future.
    public var dates: Range<Date>? {
        guard case .dates(let interval) = detail?.test else { return nil }
        guard let seconds = interval.doubles else { return Date.distantPast..<Date.distantPast }
        let lower = interval.lower == nil ? .distantPast : Date(timeIntervalSinceReferenceDate: seconds.lowerBound)
        let upper =
            interval.upper == nil ? .distantFuture : Date(timeIntervalSinceReferenceDate: seconds.upperBound.nextUp)
        return min(lower, upper)..<upper
    }

    /// The numbers or the dates that pass.
    var interval: Interval? {
        switch (detail?.test, condition) {
        case (.numbers(let interval), _), (.dates(let interval), _): interval
        case (nil, .number(let comparison, let number)): Interval(comparison, ExactNumber(number))
        default: nil
        }
    }
}

extension Interval {
    fileprivate var doubles: ClosedRange<Double>? {
        let first = lower.map { $0.isIncluded ? $0.value.nearest : $0.value.nearest.nextUp } ?? -.infinity
        let last = upper.map { $0.isIncluded ? $0.value.nearest : $0.value.nearest.nextDown } ?? .infinity
        return first <= last ? first...last : nil
    }
}
