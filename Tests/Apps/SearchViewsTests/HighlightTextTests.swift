import SearchViews
import SearchableTesting
import SwiftUI
import Testing

@Suite @MainActor struct HighlightTextTests {
    @Test(arguments: [[6..<9, 0..<3], [2..<7, 0..<4], [3..<3, 0..<9, 1..<2]])
    func rangesMayComeInAnyOrderAndOverlap(offsets: [Range<Int>]) async {
        let text = "São Paulo"
        let indices = Array(text.indices) + [text.endIndex]
        let highlight = SearchHighlight(
            text: text, ranges: offsets.map { indices[$0.lowerBound]..<indices[$0.upperBound] })
        #expect(await TestApp { Text(highlight) }.texts == [text])
    }
}
