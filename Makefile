# Each public target installs the tools it lacks, then does its work.
BUILD := scripts/with-tools.sh build
TEST := scripts/with-tools.sh test

.PHONY: serve build test lint test-rust test-browser bench

serve:
	$(BUILD) trunk serve --release

build:
	$(BUILD) trunk build --release

test: lint test-rust test-browser

lint:
	$(TEST) cargo fmt --check
	$(TEST) cargo clippy --locked --all-features --all-targets -- -D warnings
	$(TEST) cargo clippy --locked --all-features --target wasm32-unknown-unknown -- -D warnings
	$(TEST) npx eslint --max-warnings 0
	$(TEST) npx tsc
	$(TEST) shellcheck .ci/run scripts/*.sh

test-rust:
	$(BUILD) cargo test --locked

test-browser: build
	$(TEST) node --test --test-concurrency=1 tests/browser/*.test.js

bench: build
	$(TEST) benches/run.sh
