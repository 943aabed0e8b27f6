/// A drawing on a grid of 24 by 24, which stands for the SF Symbols of like meaning. None is Apple's.
struct Icon {
    /// Closed outlines, which the filled variant fills.
    let body: String
    /// Lines, which the filled variant cuts out of the body.
    let detail: String

    init(_ body: String = "", lines detail: String = "") { (self.body, self.detail) = (body, detail) }

    /// The SVG for the longest start of a name that is known, or else for any part of it, with the circle or square
    /// around it, the filling and the slash that the rest asks for.
    @MainActor static func svg(for name: String) -> String {
        if let known = drawn[name] { return known }
        if drawn.count == drawnLimit { drawn = [:] }
        let svg = draw(name)
        drawn[name] = svg
        return svg
    }

    /// A live page shows the same few icons in every frame.
    @MainActor private static var drawn: [String: String] = [:]
    private static let drawnLimit = 500

    private static func draw(_ name: String) -> String {
        let parts = name.split(separator: ".").map(String.init)
        let starts = parts.indices.reversed().map { parts[...$0].joined(separator: ".") }
        let candidates = parts.suffix(1).filter { $0 == "magnifyingglass" } + starts + parts
        let key = candidates.first { table[$0] != nil }
        let icon = key.flatMap { table[$0] } ?? neutral
        let rest = Set(parts).subtracting(key?.split(separator: ".").map(String.init) ?? [])
        let enclosure = ["circle", "square", "rectangle", "triangle", "octagon", "seal", "app"].first(
            where: rest.contains)
        let slash = rest.contains("slash") ? "<path d='M4 4L20 20'/>" : ""
        let id = "icon-\(key ?? "")-\(enclosure ?? "")"
        guard let frame = enclosure.flatMap({ table[$0] }) else {
            guard rest.contains("fill"), !icon.body.isEmpty else {
                return "<path d='\(icon.body)\(icon.detail)'/>" + slash
            }
            // Lines outside the body stay, and those inside it are cut out.
            let lines = "<path d='\(icon.detail)'/>"
            return filled(icon.body, without: icon.detail.isEmpty ? nil : lines, id: id)
                + masked(lines, without: "<path d='\(icon.body)' fill='black'/>", id: id + "-lines") + slash
        }
        let shift = enclosure == "triangle" ? 7.2 : 5.4
        let inner =
            "<path d='\(icon.body)\(icon.detail)' stroke-width='3' transform='translate(5.4 \(shift)) scale(.55)'/>"
        return
            (rest.contains("fill") ? filled(frame.body, without: inner, id: id) : "<path d='\(frame.body)'/>" + inner)
            + slash
    }

    private static func filled(_ body: String, without hole: String?, id: String) -> String {
        let shape = "<path d='\(body)' fill='currentColor'/>"
        return hole.map { masked(shape, without: $0, id: id) } ?? shape
    }

    /// Two masks with one id are alike, so an icon may be on a page many times.
    private static func masked(_ drawing: String, without hole: String, id: String) -> String {
        guard drawing != "<path d=''/>" else { return "" }
        return "<mask id='\(id)' maskUnits='userSpaceOnUse' x='0' y='0' width='24' height='24'>"
            + "<rect width='24' height='24' fill='white' stroke='none'/><g stroke='black'>\(hole)</g></mask>"
            + "<g mask='url(#\(id))'>\(drawing)</g>"
    }

    private static let neutral = Icon(box(4, 4, 16, 16, 5), lines: ring(12, 12, 1))

    private static let table = Dictionary(
        (signs + things).flatMap { names, icon in names.split(separator: " ").map { (String($0), icon) } }
    ) { first, _ in first }

    static func ring(_ x: Double, _ y: Double, _ radius: Double) -> String {
        let (r, d) = (decimal(radius), decimal(2 * radius))
        return "M\(decimal(x - radius)) \(decimal(y))a\(r) \(r) 0 1 0 \(d) 0a\(r) \(r) 0 1 0 -\(d) 0Z"
    }

    static func box(_ x: Double, _ y: Double, _ width: Double, _ height: Double, _ radius: Double = 2.5) -> String {
        let (r, across, down) = (decimal(radius), decimal(width - 2 * radius), decimal(height - 2 * radius))
        let turn = "a\(r) \(r) 0 0 1 "
        return "M\(decimal(x + radius)) \(decimal(y))h\(across)\(turn)\(r) \(r)v\(down)\(turn)-\(r) \(r)"
            + "h-\(across)\(turn)-\(r) -\(r)v-\(down)\(turn)\(r) -\(r)Z"
    }
}
