import Foundation
import TerminalIO

/// Shows its size and what was typed. Control keys make it misbehave in the ways that an app can.
///
/// It runs under `dispatchMain()`, or under the run loop with `--run-loop`.
@main @MainActor final class Fixture {
    private let device: TerminalDevice
    private var typed = ""
    private var repaints = 0

    static func main() {
        if CommandLine.arguments.contains("--run-loop") {
            Fixture().start()
            RunLoop.main.run()
        } else {
            // This is what an async `main` comes to: the main actor leaves the main thread.
            Task { Fixture().start() }
            dispatchMain()
        }
    }

    private init() {
        do {
            device = try TerminalDevice()
        } catch {
            print(error)
            exit(2)
        }
    }

    private func start() {
        device.start { events in
            for event in events { self.handle(event) }
            self.draw()
        } onResize: {
            self.repaints += 1
            self.draw()
        }
        draw()
    }

    private func handle(_ event: TerminalEvent) {
        switch event {
        case .key(.character(let letter), .control): perform(letter)
        case .key(.character(let character), []): typed.append(character)
        case .key(.enter, []), .click(column: 0, row: 0): finish()
        case .key(let key, let modifiers): typed += "<\(modifiers.contains(.alt) ? "alt-" : "")\(key)>"
        case .paste(let text): typed += "<paste \(text)>"
        default: typed += "<\(event)>"
        }
    }

    private func perform(_ letter: Character) {
        switch letter {
        case "a": abort()
        case "e": exit(3)
        case "f": fatalError("the fixture gave up")
        case "l": typed += readLine() ?? ""
        case "o": typed += "\(recurse(0))"
        case "p":
            print("printed")
            FileHandle.standardError.write(Data("warned\n".utf8))
            typed += "<print>"
        case "r":
            device.stop()
            print("between")
            typed += "<restart>"
            start()
        case "t": typed += "\(Int.max - repaints + repaints + 1)"
        case "w":
            typed += "<busy>"
            draw()
            while true { pause() }
        case "z": device.suspend()
        default: break
        }
    }

    private func recurse(_ depth: Int) -> Int { depth < 0 ? 0 : recurse(depth + 1) ^ recurse(depth + 2) }

    private func finish() {
        device.stop()
        print("result: \(typed)")
        exit(0)
    }

    private func draw() {
        let size = device.size
        var grid = CellGrid(columns: size.columns, rows: size.rows)
        for (row, line) in ["size \(size.columns)x\(size.rows)", "typed [\(typed)]", "repaints \(repaints)"]
            .enumerated()
        {
            var column = 0
            for character in line {
                grid.put(character, column: column, row: row, style: CellStyle(foreground: .ansi(2)))
                column += character.cellWidth
            }
        }
        device.draw(grid)
    }
}
