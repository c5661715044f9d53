// library: libautomaton-java automaton.jar
import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import dk.brics.automaton.RunAutomaton;
import java.util.TreeSet;

/** dk.brics.automaton: build, intersect and minimise automata. */
public class RunBrics {
    public static void main(String[] args) {
        Automaton withoutDoubles = new RegExp("~(.*bb.*)").toAutomaton();
        Automaton both = new RegExp("(a|b)*a(a|b){3}").toAutomaton().intersection(withoutDoubles);
        both.minimize();
        System.out.println(both.getNumberOfStates() + " " + both.getShortestExample(true));
        System.out.println(new TreeSet<>(both.getStrings(5)) + " " + new RunAutomaton(both).run("babab"));
    }
}
