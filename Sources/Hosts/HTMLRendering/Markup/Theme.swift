import Searching
import ViewAppearance

/// Turns paints into CSS, for one place on a screen.
struct Theme {
    var scheme: ColorScheme
    /// Whether this is a sheet or a window, whose dark backgrounds are a shade lighter than a phone's screen.
    var isElevated = false
    /// What shows in place of a paint, as white does for the tint on a filled button.
    var substitutes: [Paint: Paint] = [:]
    private let accent = Paint(named: "AccentColor", in: nil) ?? .accent

    private static let hexBytes = (0...255).map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }

    init(_ scheme: ColorScheme) { self.scheme = scheme }

    /// This theme for something that has an appearance of its own.
    func following(_ appearance: Appearance?) -> Theme {
        var theme = self
        if !isForced { theme.scheme = appearance?.colorScheme ?? scheme }
        return theme
    }

    /// Whether the scheme is that of a bar, and wins over that of the views in it.
    var isForced = false

    func pick(_ light: String, _ dark: String) -> String { scheme == .dark ? dark : light }

    /// Whether the system's colours give way where text would be hard to read, as under Increase Contrast.
    var keepsContrast = false

    func color(_ paint: Paint) -> String {
        let parts = resolved(paint).components(in: scheme)
        func hex(_ channel: Double) -> String {
            Self.hexBytes[channel > 0 ? Int((min(channel, 1) * 255).rounded()) : 0]
        }
        return "#" + hex(parts.red) + hex(parts.green) + hex(parts.blue) + (parts.alpha >= 1 ? "" : hex(parts.alpha))
    }

    func resolved(_ given: Paint) -> Paint {
        let paint = substitutes[given] ?? given
        let isRaised = isElevated && scheme == .dark
        switch paint.source {
        case .accent: return accent.faded(paint.opacity)
        case .background where isRaised, .neutral(.groupedBackground) where isRaised:
            return Paint(.neutral(.secondaryBackground), opacity: paint.opacity)
        case .neutral(.secondaryGroupedBackground) where isRaised, .neutral(.secondaryBackground) where isRaised:
            return Paint(.neutral(.tertiaryBackground), opacity: paint.opacity)
        default: return paint
        }
    }

    /// The declarations that fill a box of `size` with a paint.
    func background(_ paint: Paint, size: CGSize) -> String {
        let blur = if case .material = paint.source { ";backdrop-filter:blur(20px)" } else { "" }
        return "background:\(image(paint, size: size) ?? color(paint))\(blur)"
    }

    /// A gradient as a CSS image, or `nil` for a plain colour.
    func image(_ paint: Paint, size: CGSize) -> String? {
        guard case .gradient(let blend) = paint.source, blend.stops.count > 1 else { return nil }
        func stops(from start: Double, to end: Double, unit: String) -> String {
            blend.stops.sorted { $0.location < $1.location }
                .map {
                    "\(color($0.paint.faded(paint.opacity))) \(decimal(start + $0.location * (end - start)))\(unit)"
                }
                .joined(separator: ",")
        }
        func at(_ point: UnitPoint) -> String { "at \(decimal(point.x * 100))% \(decimal(point.y * 100))%" }
        switch blend.geometry {
        case .linear(let start, let end):
            // CSS runs a gradient from corner to corner through the middle, so the stops move to where the points are.
            let (dx, dy) = ((end.x - start.x) * size.width, (end.y - start.y) * size.height)
            let angle = atan2(dx, -dy)
            let length = abs(size.width * sin(angle)) + abs(size.height * cos(angle))
            let first =
                length / 2 + (start.x - 0.5) * size.width * sin(angle) - (start.y - 0.5) * size.height * cos(angle)
            return
                "linear-gradient(\(decimal(angle * 180 / .pi))deg,\(stops(from: first, to: first + hypot(dx, dy), unit: "px")))"
        case .radial(let center, let start, let end):
            return "radial-gradient(circle \(at(center)),\(stops(from: start, to: end, unit: "px")))"
        case .elliptical(let center, let start, let end):
            return "radial-gradient(100% 100% \(at(center)),\(stops(from: start * 100, to: end * 100, unit: "%")))"
        case .angular(let center, let start, let end):
            let sweep = stops(from: 0, to: (end - start).degrees, unit: "deg")
            return "conic-gradient(from \(decimal(start.degrees + 90))deg \(at(center)),\(sweep))"
        case .mesh(let points):
            let spots = zip(points, blend.stops).map { point, stop in
                "radial-gradient(70% 70% \(at(point)),\(color(stop.paint.faded(paint.opacity))),transparent)"
            }
            return (spots + ["linear-gradient(\(stops(from: 0, to: 100, unit: "%")))"]).joined(separator: ",")
        }
    }

    /// The declarations of a pane of glass, as version 26 floats its bars on.
    var glass: String {
        "background:\(pick("#ffffffd9", "#2c2c2ed9"));backdrop-filter:blur(14px);"
            + "box-shadow:0 0 0 .5px \(pick("#0000001a", "#ffffff33")),0 4px 18px #0000001c"
    }

    /// The declarations of a menu or an alert.
    var panel: String {
        "background:\(pick("#f8f8f9f7", "#2c2c2ef7"));backdrop-filter:blur(20px);"
            + "box-shadow:0 0 0 .5px \(pick("#00000024", "#ffffff2e")),0 10px 36px #00000038"
    }
}

extension Paint {
    static var white: Paint { .rgb(1, 1, 1) }
}
