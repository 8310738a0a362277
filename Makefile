# The tools are pinned here rather than in go.mod, which they would swamp.
GOLANGCI_LINT = go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
ACTIONLINT    = go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

.PHONY: help test features lint generate build

help: ## list these targets
	@awk -F':.*## ' '/^[a-z]+:.*## / { printf "  make %-9s %s\n", $$1, $$2 }' Makefile

test: ## run every test and scenario
	go test ./...

features: ## print the scenarios as they run; ONLY=@B-09 or ONLY=@ladder picks some
	go test ./features -count=1 -short -run TestFeatures -v -pretty -only '$(ONLY)'

lint: ## compile, vet and lint everything; check that the mocks and go.mod are fresh
	go build ./...
	go vet ./...
	$(GOLANGCI_LINT) run
	go mod tidy -diff
	cd internal/port && go tool mockgen -source port.go -package mock -exclude_interfaces Message -write_command_comment=false | diff mock/port.go -

generate: ## write the mocks again
	go generate ./...

build: ## build both programs into bin/
	go build -o bin/ ./cmd/...
