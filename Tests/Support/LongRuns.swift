import Foundation

/// The number in an environment variable that makes a test run longer, if it is set.
package func setting(_ name: String) -> Int? { ProcessInfo.processInfo.environment[name].flatMap { Int($0) } }

/// Writes at once, so that the line survives a crash.
package func report(_ line: String) { FileHandle.standardError.write(Data((line + "\n").utf8)) }
