import ViewLibrary

extension Timer {
    /// Like Foundation's, which this hides, but it also fires where no run loop is running: in tests, and under an
    /// asynchronous `main`. There the main queue drives it.
    @discardableResult @preconcurrency
    public class func scheduledTimer(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
    ) -> Timer {
        let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
        if RunLoop.current.currentMode != nil {
            RunLoop.current.add(timer, forMode: .default)
        } else {
            QueuedTimer(timer: timer, interval: max(interval, QueuedTimer.shortestInterval)).schedule()
        }
        return timer
    }
}

/// Once scheduled, it touches the timer on the main queue alone.
private struct QueuedTimer: @unchecked Sendable {
    /// What Foundation makes of an interval of zero or less.
    static let shortestInterval = 0.0001

    let timer: Timer
    let interval: TimeInterval

    func schedule() {
        DispatchQueue.main.asyncAfter(deadline: .now() + interval) {
            guard timer.isValid else { return }
            timer.fire()
            if timer.isValid { schedule() }
        }
    }
}
