import SearchEngine
import Testing

@Suite struct ScriptTests {
    @Test(arguments: [
        ("tianqi", "天气", "天气"), ("tianq", "天气预报", "天气"), ("tq", "天气", "天气"), ("yubao", "天气预报", "预报"),
        ("chongqing", "重庆", "重庆"), ("zhongyao", "重要", "重要"), ("zhg", "中国", "中国"), ("lvse", "绿色", "绿色"),
        ("xi'an", "西安", "西安"), ("bei jing", "北京", "北京"), ("3haoxian", "地铁3号线", "3号线"), ("台湾", "臺灣", "臺灣"),
        ("臺灣", "台湾", "台湾"), ("taiwan", "臺灣", "臺灣"), ("tokyo", "とうきょう", "とうきょう"), ("toukyou", "トウキョウ", "トウキョウ"),
        ("sapporo", "さっぽろ", "さっぽろ"), ("shimbashi", "しんばし", "しんばし"), ("sinzyuku", "しんじゅく", "しんじゅく"),
        ("ramen", "ラーメン", "ラーメン"), ("matcha", "まっちゃ", "まっちゃ"), ("ㅂㅅㅇ", "부산역", "부산역"), ("ㅄㅇ", "부산역", "부산역"),
        ("부ㅅㅇ", "부산역", "부산역"), ("낮", "나주", "나주"), ("고", "과천", "과"), ("busan", "부산역", "부산"), ("pusan", "부산", "부산"),
        ("silla", "신라", "신라"), ("moskva", "Москва", "Москва"), ("mosvka", "Москва", "Москва"),
        ("kazan", "Казань", "Казань"),
        ("nizhny", "Нижний Новгород", "Нижний"), ("yekaterinburg", "Екатеринбург", "Екатеринбург"),
        ("kharkiv", "Харків", "Харків"),
        ("kyiv", "Київ", "Київ"), ("athina", "Αθήνα", "Αθήνα"), ("bouzouki", "μπουζούκι", "μπουζούκι"),
        ("москва", "Moskva", "Moskva"), ("天气", "Tianqi", "Tianqi"), ("とうきょう", "Tokyo", "Tokyo"),
    ])
    func aNameIsFoundAsPeopleTypeItAndMarkedAsItIsWritten(typed: String, text: String, marked: String) {
        let hits = SearchIndex(["日历", "서울역", "Пермь", "Toast", text]).search(typed)
        #expect(hits.items == [text])
        #expect(hits.first?.highlight()?.matches.joined() == marked)
    }

    @Test(arguments: [("oskva", "Москва"), ("ei", "北"), ("ㅅㅂ", "부산"), ("京", "Jingle"), ("aki", "あうき")])
    func aQueryDoesNotFind(typed: String, text: String) { #expect(SearchIndex([text]).search(typed).isEmpty) }

    @Test(
        arguments: [
            ("moskva", ["Moskva", "Moskvarium", "Москва", "Москва-Сити", "Moskwa"]), ("东京", ["东京", "東京"]),
            ("東京", ["東京", "东京"]), ("bj", ["Bjorn", "北京", "北京大学"]), ("xian", ["西安", "长西安"]),
            ("wanhe", ["万和", "万和村"]), ("dongzhen", ["东镇", "东陈"]),
        ] as [(String, [String])])
    func literalMatchesAndUsualReadingsComeFirst(typed: String, expected: [String]) {
        #expect(SearchIndex(expected.reversed()).search(typed).items == expected)
    }
}
