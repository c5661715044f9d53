// unix-only: it runs sh
import static probe.Probe.show;

import java.io.File;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Starts programs, talks to them through pipes and files, waits for them and ends them. */
public class Children {
    static ProcessBuilder sh(String script) {
        return new ProcessBuilder("sh", "-c", script);
    }

    static String result(Process child) throws Exception {
        return new String(child.getInputStream().readAllBytes()) + "|" + new String(child.getErrorStream().readAllBytes()) + "|"
                + child.waitFor();
    }

    public static void main(String[] args) throws Exception {
        show("streams", () -> result(sh("echo out; echo err >&2; exit 3").start()));
        show("merged", () -> result(sh("echo out; echo err >&2").redirectErrorStream(true).start()));
        show("environment", () -> {
            ProcessBuilder builder = sh("echo $GREETING ${PWD##*/} ${HOME-none}").directory(Files.createDirectory(Path.of("d")).toFile());
            builder.environment().put("GREETING", "a b");
            builder.environment().remove("HOME");
            return result(builder.start());
        });
        show("exec", () -> result(Runtime.getRuntime().exec(new String[] {"env"}, new String[] {"A=b=c", "junk"})));
        show("bad name", () -> sh("").environment().put("a=b", ""));
        show("files", () -> {
            sh("echo one").redirectOutput(new File("log")).start().waitFor();
            sh("echo two >&2").redirectError(Redirect.appendTo(new File("log"))).start().waitFor();
            return result(new ProcessBuilder("cat").redirectInput(new File("log")).redirectError(Redirect.DISCARD).start());
        });
        show("script", () -> Files.writeString(Path.of("script"), "echo $1").toFile().setExecutable(true)
                + result(new ProcessBuilder("./script", " plain").start()));
        System.out.print("inherited: ");
        sh("echo after").inheritIO().start().waitFor();
        show("pipeline", () -> result(ProcessBuilder.startPipeline(List.of(sh("echo b; echo a"), sh("sort"), sh("tr a-z A-Z"))).get(2)));
        show("missing", () -> new ProcessBuilder("kvm-no-such-program").start());
        show("not a program", () -> new ProcessBuilder("./log").start());
        show("no directory", () -> sh("").directory(new File("none")).start());
        show("no input", () -> sh("").redirectInput(new File("none")).start());
        show("wrong way", () -> sh("").redirectInput(Redirect.to(new File("log"))));
        show("NUL", () -> sh("\0").start());

        Process cat = new ProcessBuilder("cat").start();
        FutureTask<Integer> reader = new FutureTask<>(() -> cat.getInputStream().readAllBytes().length);
        new Thread(reader).start();
        show("running", () -> cat.isAlive() + " " + cat.waitFor(10, TimeUnit.MILLISECONDS) + " "
                + cat.toHandle().parent().get().equals(ProcessHandle.current()) + " "
                + ProcessHandle.current().children().anyMatch(cat.toHandle()::equals));
        show("no value yet", cat::exitValue);
        Thread.currentThread().interrupt();
        show("interrupted", cat::waitFor);
        try (OutputStream in = cat.getOutputStream()) {
            in.write(new byte[1 << 20]);
        }
        show("more than a pipe holds", () -> reader.get() + " " + cat.onExit().get().exitValue());

        Process first = new ProcessBuilder("sleep", "60").start();
        Process second = new ProcessBuilder("sleep", "61").start();
        first.toHandle().destroy();
        show("ended", () -> first.waitFor() + " " + second.destroyForcibly().waitFor() + " " + first.toHandle().onExit().get().isAlive());
        show("its pipes are closed", () -> second.getInputStream().read());
        show("itself", () -> ProcessHandle.current().destroy());
    }
}
