// library: libclojure-java clojure.jar
// library: libclojure-java spec.alpha.jar
// library: libclojure-java core.specs.alpha.jar
// input: rides.clj
// args: rides.clj
// no-rom: it has no keep-rules
/** Clojure's own command, on a script. */
public class Clojure {
    public static void main(String[] args) {
        clojure.main.main(args);
    }
}
