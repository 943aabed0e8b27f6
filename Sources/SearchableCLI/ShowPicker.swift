import SearchableTables

/// Shows the search screen, which is what the command does without `--filter`.
@MainActor
func showPicker(_ request: PickerRequest) async throws -> PickerOutcome {
    throw CommandError("this build has no search screen; pass --filter QUERY")
}
