#if os(Linux)
import CSearchableCurl
import Foundation
import FoundationNetworking

/// One request and what has come of its answer. Only the thread of ``CurlLoop`` touches it.
final class CurlTransfer {
    /// The way to a server.
    struct Route: Sendable {
        var certificateAuthority: URL?
        var proxy: URL?
    }

    let handle: Curl.Handle
    private let curl: Curl
    private let route: Route
    private var headers: Curl.Handle?
    private var body = Data()
    /// `CURL_ERROR_SIZE` bytes, in which the library explains a failure.
    private let explanation = UnsafeMutableBufferPointer<CChar>.allocate(capacity: 256)

    init(_ request: URLRequest, route: Route, curl: Curl) throws {
        guard let handle = curl.makeEasy() else { throw Curl.Failure("libcurl cannot start a request.") }
        (self.handle, self.curl, self.route) = (handle, curl, route)
        explanation.initialize(repeating: 0)
        let (httpAndHTTPS, http1) = (3, 2)
        set(Curl.Option.protocols, number: httpAndHTTPS)
        // With a connection to each request, closing it tells the server to stop searching.
        set(Curl.Option.httpVersion, number: http1)
        set(Curl.Option.noSignal, number: 1)
        set(Curl.Option.abandonsLookUps, number: 1)
        set(Curl.Option.errorBuffer, explanation.baseAddress)
        set(Curl.Option.acceptedEncodings, text: "")
        set(Curl.Option.url, text: request.url?.absoluteString ?? "")
        set(Curl.Option.method, text: request.httpMethod ?? "GET")
        if let upload = request.httpBody {
            set(Curl.Option.uploadSize, number: upload.count)
            upload.withUnsafeBytes { set(Curl.Option.copiedUpload, $0.baseAddress) }
        }
        // The empty header keeps the library from waiting for leave to send a long body.
        for line in (request.allHTTPHeaderFields ?? [:]).map({ "\($0): \($1)" }) + ["Expect:"] {
            headers = curl.appendToList(headers, line)
        }
        set(Curl.Option.headers, headers)
        if let file = route.certificateAuthority {
            set(Curl.Option.authorityFile, text: file.path(percentEncoded: false))
            set(Curl.Option.authorityFolder, nil)
        }
        if let proxy = route.proxy {
            set(Curl.Option.proxy, text: proxy.absoluteString)
            set(Curl.Option.hostsWithoutProxy, text: "")
        }
        set(Curl.Option.bodyContext, Unmanaged.passUnretained(self).toOpaque())
        searchable_curl_callback(curl.setOption, handle, Curl.Option.bodyWriter) { bytes, _, count, context in
            guard let bytes, let context else { return 0 }
            let transfer = Unmanaged<CurlTransfer>.fromOpaque(context).takeUnretainedValue()
            transfer.body.append(bytes.assumingMemoryBound(to: UInt8.self), count: count)
            return count
        }
    }

    deinit {
        curl.freeEasy(handle)
        curl.freeList(headers)
        explanation.deallocate()
    }

    /// The answer of a transfer that has ended with the `CURLcode` given.
    func answer(code: Int32) throws -> HTTPAnswer {
        guard code == 0 else { throw Curl.Failure(reason(code: code)) }
        var (status, retryAfter) = (0, Int64(0))
        withUnsafeMutablePointer(to: &status) {
            _ = searchable_curl_pointer(curl.getInfo, handle, Curl.Option.status, $0)
        }
        withUnsafeMutablePointer(to: &retryAfter) {
            _ = searchable_curl_pointer(curl.getInfo, handle, Curl.Option.retryAfter, $0)
        }
        return HTTPAnswer(status: status, body: body, retryAfter: Int(clamping: retryAfter))
    }

    private func reason(code: Int32) -> String {
        let written = String(
            decoding: explanation.prefix { $0 != 0 }.map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self)
        var reason = written.isEmpty ? String(cString: curl.describe(code)) : written
        // A proxy's address may hold a password.
        if let proxy = route.proxy { reason = reason.replacingOccurrences(of: proxy.absoluteString, with: "the proxy") }
        let unverifiedPeer: Int32 = 60
        guard code == unverifiedPeer, route.certificateAuthority == nil else { return reason }
        return reason + ". If its certificate is your own, give OpenSearchServer a certificateAuthority."
    }

    private func set(_ option: Int32, number: Int) { searchable_curl_number(curl.setOption, handle, option, number) }

    private func set(_ option: Int32, text: String) { text.withCString { set(option, $0) } }

    private func set(_ option: Int32, _ pointer: UnsafeRawPointer?) {
        searchable_curl_pointer(curl.setOption, handle, option, pointer)
    }
}
#endif
