#if os(Linux)
import CSearchableCurl
import Foundation

/// The functions of the libcurl that `URLSession` is built on. They are found at run time, so no header need be installed.
///
/// It holds only the addresses of functions, so threads may share it.
struct Curl: @unchecked Sendable {
    typealias Handle = UnsafeMutableRawPointer

    /// The values of `CURLOPT_…`, `CURLINFO_…` and `CURLMOPT_…`, which are part of the library's ABI.
    enum Option {
        static let bodyContext: Int32 = 10_001
        static let url: Int32 = 10_002
        static let proxy: Int32 = 10_004
        static let errorBuffer: Int32 = 10_010
        static let bodyWriter: Int32 = 20_011
        static let headers: Int32 = 10_023
        static let method: Int32 = 10_036
        static let uploadSize: Int32 = 60
        static let authorityFile: Int32 = 10_065
        static let httpVersion: Int32 = 84
        static let authorityFolder: Int32 = 10_097
        static let noSignal: Int32 = 99
        static let acceptedEncodings: Int32 = 10_102
        static let copiedUpload: Int32 = 10_165
        static let hostsWithoutProxy: Int32 = 10_177
        static let protocols: Int32 = 181
        static let abandonsLookUps: Int32 = 322
        static let status: Int32 = 0x20_0002
        static let retryAfter: Int32 = 0x60_0039
        static let mostHostConnections: Int32 = 7
    }

    struct Failure: LocalizedError {
        let errorDescription: String?

        init(_ description: String) { errorDescription = description }
    }

    static let loaded = Result { try Curl() }

    let setOption, getInfo, setMultiOption: UnsafeMutableRawPointer
    let makeEasy, makeMulti: @convention(c) () -> Handle?
    let freeEasy, freeList: @convention(c) (Handle?) -> Void
    let appendToList: @convention(c) (Handle?, UnsafePointer<CChar>) -> Handle?
    let add, remove: @convention(c) (Handle, Handle) -> Int32
    let perform: @convention(c) (Handle, UnsafeMutablePointer<Int32>) -> Int32
    let poll: @convention(c) (Handle, Handle?, UInt32, Int32, Handle?) -> Int32
    let wake: @convention(c) (Handle) -> Int32
    let nextMessage: @convention(c) (Handle, UnsafeMutablePointer<Int32>) -> UnsafePointer<searchable_curl_message>?
    let describe: @convention(c) (Int32) -> UnsafePointer<CChar>

    private init() throws {
        let missing = Failure("libcurl.so.4, version 7.68 or later, is needed. On Debian and Ubuntu, install libcurl4.")
        guard let library = dlopen("libcurl.so.4", RTLD_NOW) else { throw missing }
        func find<Function>(_ name: String) throws -> Function {
            guard let address = dlsym(library, "curl_" + name) else { throw missing }
            return unsafeBitCast(address, to: Function.self)
        }
        setOption = try find("easy_setopt")
        getInfo = try find("easy_getinfo")
        setMultiOption = try find("multi_setopt")
        makeEasy = try find("easy_init")
        makeMulti = try find("multi_init")
        freeEasy = try find("easy_cleanup")
        freeList = try find("slist_free_all")
        appendToList = try find("slist_append")
        add = try find("multi_add_handle")
        remove = try find("multi_remove_handle")
        perform = try find("multi_perform")
        poll = try find("multi_poll")
        wake = try find("multi_wakeup")
        nextMessage = try find("multi_info_read")
        describe = try find("easy_strerror")
        let initialize: @convention(c) (Int) -> Int32 = try find("global_init")
        let everything = 3
        guard initialize(everything) == 0 else { throw Failure("libcurl cannot start.") }
    }
}
#endif
