import Foundation

#if canImport(FoundationNetworking)
import FoundationNetworking
#endif

/// One request through a `URLSession` that follows no redirect, and takes a demand for a password as the answer.
///
/// On Linux, `URLSession.data(for:delegate:)` follows redirects without asking its delegate. A task's own delegate is
/// asked.
final class DirectExchange: NSObject, URLSessionTaskDelegate {
    private let reply: AsyncThrowingStream<HTTPAnswer, any Error>.Continuation

    private init(reply: AsyncThrowingStream<HTTPAnswer, any Error>.Continuation) { self.reply = reply }

    static func send(_ request: URLRequest, through session: URLSession) async throws -> HTTPAnswer {
        try Task.checkCancellation()
        let (answers, reply) = AsyncThrowingStream<HTTPAnswer, any Error>.makeStream()
        let task = session.dataTask(with: request) { data, response, error in
            if error == nil, let response = response as? HTTPURLResponse {
                let pause = response.value(forHTTPHeaderField: "Retry-After").flatMap { Int($0) }
                reply.yield(HTTPAnswer(status: response.statusCode, body: data ?? Data(), retryAfter: pause ?? 0))
            }
            reply.finish(throwing: error ?? OpenSearchError.unreadableAnswer(reason: "it is not HTTP"))
        }
        task.delegate = DirectExchange(reply: reply)
        task.resume()
        for try await answer in answers { return answer }
        // On Linux, cancelling a task just as it ends completes it twice, which crashes FoundationNetworking. There the
        // request is left to end by itself, and its answer is dropped.
        #if !canImport(FoundationNetworking)
        task.cancel()
        #endif
        throw CancellationError()
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest request: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        completionHandler(nil)
    }

    #if canImport(FoundationNetworking)
    /// Left alone, Linux's session waits for ever after a 401.
    func urlSession(
        _ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge,
        completionHandler: @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
    ) {
        reply.yield(HTTPAnswer(status: 401, body: Data("Unauthorized".utf8)))
        completionHandler(.cancelAuthenticationChallenge, nil)
    }
    #endif
}
