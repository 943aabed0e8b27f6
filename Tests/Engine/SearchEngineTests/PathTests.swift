import SearchEngine
import Testing

@Suite struct PathTests {
    @Test(
        arguments: [
            ("srl", ["S", "R", "L"]), ("a/s/search", ["a", "s", "Search"]), ("seareslis", ["Sea", "Res", "Lis"]),
            ("searchlist", ["Search", "List"]), ("srcsearchresultlist", ["src", "SearchResultList"]),
            ("result", ["Result"]), ("searchr.sw", ["SearchR", "sw"]), ("saerchresultlist", ["SearchResultList"]),
            ("app list", ["app", "List"]), ("srchrsltlst", ["S", "rchR", "s", "ltL", "st"]),
        ] as [(String, [Substring])])
    func aFileIsFoundAsPeopleRememberIt(typed: String, marked: [Substring]) {
        let hits = SearchIndex(["app/README.md", "app/src/SearchResultList.swift"]).search(typed)
        #expect(hits.map(\.id.position) == [1])
        #expect(hits.first?.highlight()?.matches == marked)
    }

    @Test(arguments: [
        ("v8-conte.h", "lib/v8-context.h"), ("JD", "JSONDecoder"), ("c:/u/notes", #"C:\Users\me\notes.txt"#),
        ("sha256_comrpess", "crypto/sha256_compress.c"), ("pyhton json", "/usr/lib/python/json/tool.py"),
        ("a_very_long_name_of_a_fiel_in_a_project", "a_very_long_name_of_a_file_in_a_project.txt"),
        ("wendang baogao", "/home/文档/报告.pdf"), ("tax", "My Documents/Tax 2024.pdf"),
        ("20241130", "bills/2024/11/30.pdf"),
        ("sct", "SearchResultList"), ("acdc", "AC/DC"), ("reslut", "SearchResultList"), ("src/s", "app/src/s/main.c"),
    ])
    func aQueryFinds(typed: String, text: String) {
        #expect(SearchIndex(["bin/ls", text]).search(typed).items == [text])
    }

    @Test(arguments: [
        ("sct", "Search result list"), ("report_2017", "docs/report_2018.pdf"), ("2019", "report_20_19.txt"),
        ("ab3f9c2e", "objects/ab3e9c2e.pack"), ("v19", "src/v109.c"), ("s/a/search", "app/src/Search.c"),
    ])
    func aQueryDoesNotFind(typed: String, text: String) { #expect(SearchIndex([text]).search(typed).isEmpty) }

    @Test(
        arguments: [
            ("net", ["cmd/net.go", "lib/network.go", "lib/ethernet.go", "net/dns.go", "net/http/server.go"]),
            ("prefix.js", ["lib/commands/prefix.js", "bin/npm-prefix.js", "prefix/index.js"]),
            ("json decoder", ["lib/python/json/decoder.py", "json/old/decoder.py", "json/decoder_tests.py"]),
            ("main .c", ["project/src/main.c", "c/main.cpp"]),
            ("SRL", ["project/src/SearchResultList.swift", "srlx.c", "a/s_r_l.c"]),
        ] as [(String, [String])])
    func aNameCountsForMoreThanItsFolders(typed: String, expected: [String]) {
        #expect(SearchIndex(expected.reversed()).search(typed).items == expected)
    }
}
