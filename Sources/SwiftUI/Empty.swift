// The SwiftUI module.
