# The tools are pinned here rather than in go.mod, which they would swamp.
GOLANGCI_LINT = go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
ACTIONLINT    = go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
GREMLINS      = github.com/go-gremlins/gremlins/cmd/gremlins@v0.6.0

OUT      = site
# A count, since Go 1.26 can take the end of a duration for a failure.
FUZZTIME = 30000x
VERSION  = $(shell git describe --tags --match 'v*' 2>/dev/null || sed -n 's/^var Number = "\(.*\)"/\1/p' internal/cli/version/version.go)

# The katas and what they share, which coverage and mutation are measured on.
CORE = dari/internal/game/bridge,dari/internal/game/numbered,dari/internal/game/named,dari/internal/game/ladder,dari/internal/game/fair,dari/internal/game/console,dari/internal/text/label

IN_FIREFOX = ./internal/testkit/proofs/browser -run 'TestSite|TestTheClassPage' -firefox

.PHONY: help test features docs browser windows lint cover breaks mutate fuzz bench generate build dist

help: ## list these targets
	@awk -F':.*## ' '/^[a-z]+:.*## / { printf "  make %-9s %s\n", $$1, $$2 }' Makefile

test: ## run every test and scenario, with the slow proofs in internal/testkit/proofs that go test ./... leaves out
	go test -tags slow -timeout 60m ./...
	go test -tags slow $(IN_FIREFOX)

features: ## print the scenarios as they run; ONLY=@B-09 or ONLY=@ladder picks some
	@.ci/features '$(ONLY)'

docs: ## run the scenarios and write the living documentation; OUT=DIR names the folder, ONLY=@TAG picks some
	@go run ./internal/tool/docs/withdraw '$(OUT)'
	@go run ./internal/tool/docs/record -out='$(OUT)' -only='$(ONLY)'
	@go tool kata docs --results '$(OUT)/results.json' --out '$(OUT)'

browser: ## test the site and the draw's page in Chromium, and the site and a class's page in Firefox too
	go test -count=1 -tags browser ./internal/testkit/proofs/browser
	go test -count=1 -tags browser $(IN_FIREFOX)

windows: ## build for Windows, and run the katas and both programs under Wine
	.ci/windows

lint: ## compile, vet and lint everything; fail on stale mocks or an untidy go.mod
	go vet -tags breaks,browser,slow,starter ./...
	GOOS=darwin go vet -tags slow ./...
	GOOS=windows go vet -tags slow ./...
	$(GOLANGCI_LINT) run
	$(ACTIONLINT)
	go mod tidy -diff
	! go list -deps ./cmd/... | grep -E 'godog|testify|go.uber.org/mock|internal/testkit'
	! go list -deps ./cmd/dari | grep -E 'internal/(harness|tool)'
	cd internal/game/console && go tool mockgen -source port.go -package mock -write_command_comment=false | diff mock/port.go -
	cd internal/game/chance && go tool mockgen -source port.go -package mock -write_command_comment=false | diff ../console/mock/random.go -
	for game in internal/tool/starter/layers/*/game; do \
		(cd $$game && go tool mockgen -source ports.go -package mock -write_command_comment=false | diff mock/ports.go -) || exit; done
	cd internal/game/ladder && go tool mockgen -source port.go -package laddertest -write_command_comment=false | diff laddertest/mock.go -

cover: ## measure statement coverage of the games' core, and fail under 95%
	go test -short -coverpkg $(CORE) -coverprofile coverage.out ./features/... $$(echo $(CORE) | tr , ' ') > /dev/null
	@go tool cover -func coverage.out | awk '$$3 != "100.0%" || /^total/; /^total/ { exit $$3 + 0 < 95 }'

breaks: ## break each kata in the ways that people do, and fail unless its own features catch every break
	go test -count=1 -tags breaks ./internal/testkit/proofs/breaks

mutate: ## count the mutants of that core which the scenarios kill, and which the whole suite kills
	.ci/mutate $(GREMLINS) $(CORE)

fuzz: ## fuzz every reader, for FUZZTIME each
	grep -ro --include '*_test.go' '^func Fuzz[A-Za-z]*' internal | while IFS=' ' read -r file target; do \
		echo "$$target in $${file%/*}"; \
		go test "./$${file%/*}" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1s || exit; done

bench: ## run the benchmarks; on Linux, whole processes against cat and shuf, and a class against a shell loop
	go test ./internal/cli -run '^$$' -bench . -benchtime 21x
	go test ./internal/cli/kata -run '^$$' -bench ThirtyLearners -benchtime 3x
	go test ./internal/cli/kata -run '^$$' -bench MemoryOf300 -benchtime 1x
	go test -tags slow ./internal/testkit/proofs/languages -run '^$$' -bench . -benchtime 3x -timeout 30m

generate: ## write the mocks again
	go generate ./...

build: ## build both programs into bin/
	go build -o bin/ ./cmd/...

dist: ## build the archives for every platform, and their checksums, into dist/
	.ci/dist $(VERSION:v%=%)
