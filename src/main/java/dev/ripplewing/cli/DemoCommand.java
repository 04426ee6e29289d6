package dev.ripplewing.cli;

import picocli.CommandLine.Command;

@Command(name = "demo", description = "Opens the window.")
final class DemoCommand extends Printing {
    @Override
    public void run() {}
}
