import SearchEngine
import Testing

@Suite struct DocumentTests {
    @Test(arguments: [
        "run runs running", "study studies studied", "hope hoped hoping", "stop stopped",
        "activate activation activity",
        "ferry ferries", "happy happiness happily", "biology biological", "invoice invoices invoiced", "add added",
        "meet meeting meetings", "agree agreed", "box boxes", "control controlled", "город города городе",
        "كتاب الكتاب والكتاب كتابها",
    ])
    func aWordFindsItsOtherForms(forms: String) throws {
        let words = forms.split(separator: " ").map(String.init)
        let index = SearchIndex(words) { $0.document("body") { $0 } }
        for word in words { #expect(try index.find("\(word) xqzj").count == words.count, "\(word)") }
    }

    @Test(arguments: [
        ("statue", "status statute station"), ("hop", "hope"), ("new", "news"), ("part", "party"), ("c", "c++ c#"),
    ])
    func aWordThatADocumentHasIsNotTakenForAnother(word: String, others: String) throws {
        let index = Note.index(others, word)
        #expect(try index.find("\(word) xqzj") == [1])
        #expect(index.correction(for: SearchQuery(word)) == nil)
    }

    @Test func aWordThatNoDocumentHasIsRespeltOrFinished() throws {
        let index = Note.index("The Mitochondria divide", "a status report")
        #expect(try index.find("mitocondria") == [0] && index.find("mito div") == [0] && index.find("mitohcon") == [0])
        #expect(try index.find("xqzj").isEmpty && index.find("2017").isEmpty)
        #expect(index.correction(for: SearchQuery("mitocondria, divide"))?.terms == ["Mitochondria,", "divide"])
    }

    @Test(arguments: ["palne", "hrabo", "mitohcondr"])
    func aMisspeltWordThatIsNearlyFinishedIsFound(typed: String) throws {
        #expect(try Note.index("a status report", "planet harbor mitochondria").find(typed) == [1])
    }

    @Test func aCorrectionThatWouldFindNothingIsNotOffered() {
        #expect(Note.index("salt and pepper").correction(for: SearchQuery("xqzj aannd")) == nil)
    }

    @Test func everyWordComesFirstThenExactFormsThenNearness() throws {
        #expect(
            try Note.index("ferry ferry ferry", "a long ferry ride that ends far away in Oslo").find("oslo ferry") == [
                1, 0,
            ])
        #expect(try Note.index("walked home", "walking home").find("walking home") == [1, 0])
        #expect(try Note.index("red x y z w wine", "x y red wine z w").find("red wine") == [1, 0])
    }

    @Test func aLongQuestionStillFindsTheBest() throws {
        let index = Note.index("The boat is in the shed", "The ferry to Oslo leaves at noon", "What is this")
        #expect(try index.find("when does the next ferry for Oslo leave the harbour") == [1])
        #expect(try index.find("what is this").first == 2)
    }

    @Test func phrasesAndExclusionsAreWholeWordsSideBySide() throws {
        let notes = [
            Note(body: "state of the art"), Note(body: "the art of state, a category"),
            Note(title: "state", body: "of cat"),
        ]
        let index = SearchIndex(notes, schema: Note.schema)
        #expect(try index.find("\"state of\"") == [0] && index.find("state !\"of the\" !cat") == [1])
        #expect(try index.find("!art") == [2] && index.find("\"states\"").isEmpty)
    }

    @Test func aPhraseIsFoundFarIntoALongText() throws {
        let index = Note.index("red " + String(repeating: "x ", count: 3_000) + "red wine", "wine red")
        #expect(try index.find("\"red wine\"") == [0])
    }

    @Test(arguments: [
        ("北京", "北京"), ("京", "京"), ("タワー", "タワー"), ("ทะเล", "ทะเล"), ("\"北京大学\"", "北京大学"), ("🙂", "🙂"), ("c++", "C++"),
    ])
    func scriptsWithoutSpacesAreFoundAndMarked(typed: String, marked: String) throws {
        let index = Note.index("他在北京大学读书。あのタワーです 🙂 ไปเที่ยวทะเลกัน C++", "上海的大学 c เลย")
        let hits = index.search(try SearchQuery(parsing: typed, fields: []))
        #expect(hits.map(\.id.position) == [0] && hits.first?.snippet(in: "body")?.matches == [marked[...]])
    }

    @Test func inAnotherLanguageTheStartOfAWordIsItsStem() throws {
        let index = Note.index("Die Verteidigung und der Angriff", "sie verteidigen", "the verteidiger of the team")
        #expect(try index.find("verteidigen xqzj") == [1, 0])
    }

    @Test func aForeignDocumentAmongEnglishOnesKeepsNoWordFromBeingCorrectedOrFinished() throws {
        let index = Note.index("Das Interesse und die Zeit", "an interrupt handler", "the signal handler", "a timer")
        #expect(try index.find("interupt handler").first == 1 && index.find("interru handler").first == 1)
        #expect(try index.find("interru") == [1, 0] && index.find("interessant") == [0])
        #expect(index.search("interupt").first?.highlight(in: "body")?.matches == ["interrupt"])
    }

    @Test func aTitleKeepsItsAbbreviationsInOneRankingWithTheBody() throws {
        let notes = [
            Note(title: "Trip", body: "San Francisco, San Francisco! An earthquake in NYC"),
            Note(title: "San Francisco", body: "An earthquake woke us"), Note(title: "New York City", body: "Bagels"),
        ]
        let index = SearchIndex(notes, schema: Note.schema)
        #expect(try index.find("san francisco") == [1, 0] && index.find("sanfr earthquake") == [1, 0])
        #expect(try Set(index.find("nyc")) == [0, 2])
        #expect(index.search("sanfr")[0].highlight(in: "title")?.matches == ["San", "Fr"])
    }

    @Test func aSearchWithinOneFieldLeavesTheOthersOut() throws {
        let index = SearchIndex(
            [Note(title: "Ferries", body: "Oslo", folder: "Summer trips"), Note(title: "Oslo", body: "two ferries")],
            schema: Note.schema)
        #expect(
            try index.find("title:~oslo") == [1] && index.find("body:~ferry") == [1] && index.find("body:~olso") == [0])
        #expect(
            try index.find("!body:~oslo") == [1] && index.find("folder:~trip") == [0]
                && index.find("body:~xqzj").isEmpty)
    }

    @Test func aSnippetIsTheBestPassageWithEveryMatchMarked() throws {
        let filler = String(repeating: "Nothing happens here. ", count: 40)
        let index = Note.index("A ferry. " + filler + "Two ferries\nleft Oslo, and one ferry came. " + filler)
        let hit = index.search("oslo ferry")[0]
        let snippet = try #require(hit.snippet(in: "body", length: 56))
        #expect(snippet.text == "…Two ferries left Oslo, and one ferry came. Nothing…")
        #expect(snippet.matches == ["ferries", "Oslo", "ferry"] && hit.highlight(in: "body")?.ranges.count == 4)
        #expect(index.search("")[0].snippet(in: "body", length: 20)?.text == "A ferry. Nothing…")
        #expect(try #require(hit.snippet(in: "body")).text.count <= 300 && hit.snippet(in: "size") == nil)
    }

    @Test func completionsAreWordsAndShortPhrases() {
        let notes = [
            Note(title: "Fern care", body: "The ferry terminal is new. Ferry terminal hours"),
            Note(body: "an old ferry sank"),
        ]
        let index = SearchIndex(notes, schema: Note.schema)
        #expect(index.completions(for: SearchQuery("fer")) == ["ferry", "ferry terminal", "Fern", "Fern care"])
        #expect(index.completions(for: SearchQuery("old fer")) == ["old ferry"])
    }

    @Test func anItemIsChangedByItsOwnID() {
        let index = SearchIndex([Note(id: 7, body: "lima"), Note(id: 9, body: "oslo")], schema: Note.schema)
        #expect(index.upsert(Note(id: 9, body: "bergen")).position == 1 && index.upsert(Note(id: 3)).position == 2)
        #expect(index.remove(id: 7)?.body == "lima" && index.remove(id: 7) == nil)
        #expect(index[id: 9]?.body == "bergen" && index.searchID(of: 3)?.position == 2 && index.search("oslo").isEmpty)

        let undeclared = SearchIndex([Note(id: 1, title: "a"), Note(id: 1, title: "b")]) { $0.text("title", \.title) }
        #expect(undeclared.remove(id: 1)?.title == "b" && undeclared[id: 1]?.title == "a")
    }
}
