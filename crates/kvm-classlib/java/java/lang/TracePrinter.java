package java.lang;

/** Lays out a throwable with its frames, its suppressed exceptions and its causes. One printer prints once. */
abstract class TracePrinter {
    /** A throwable that has been printed. A list is enough to find cycles, and needs no collection class. */
    private static final class Visit {
        final Throwable throwable;
        final Visit previous;

        Visit(Throwable throwable, Visit previous) {
            this.throwable = throwable;
            this.previous = previous;
        }
    }

    private Visit visited;

    abstract void println(String line);

    final void print(Throwable throwable) {
        printWithCauses(throwable, null, "", "");
    }

    private void printWithCauses(Throwable throwable, Throwable outer, String indent, String label) {
        while (throwable != null) {
            // Joining objects as they are would keep the toString of every class in every image.
            String title = throwable.toString();
            if (!visit(throwable)) {
                printLine(indent, label, "[CIRCULAR REFERENCE: " + title + "]");
                return;
            }
            printLine(indent, label, title);
            int count = throwable.frameCount();
            int shared = outer == null ? 0 : sharedFrames(throwable, outer);
            for (int i = 0; i < count - shared; i++) {
                printLine(indent, "\tat ", throwable.frame(i).toString());
            }
            if (shared > 0) {
                printLine(indent, "\t... ", shared + " more");
            }
            if (throwable.suppressed != null) {
                for (Throwable suppressed : throwable.suppressed) {
                    printWithCauses(suppressed, throwable, indent.concat("\t"), "Suppressed: ");
                }
            }
            outer = throwable;
            throwable = throwable.getCause();
            label = "Caused by: ";
        }
    }

    private void printLine(String indent, String label, String text) {
        println(indent + label + text);
    }

    /** Returns whether this is the first visit. */
    private boolean visit(Throwable throwable) {
        for (Visit visit = visited; visit != null; visit = visit.previous) {
            if (visit.throwable == throwable) {
                return false;
            }
        }
        visited = new Visit(throwable, visited);
        return true;
    }

    /** Counts the outermost frames that two traces have in common. */
    private static int sharedFrames(Throwable inner, Throwable outer) {
        int innerIndex = inner.frameCount();
        int outerIndex = outer.frameCount();
        int shared = 0;
        while (innerIndex > 0 && outerIndex > 0 && inner.frame(--innerIndex).isSame(outer.frame(--outerIndex))) {
            shared++;
        }
        return shared;
    }
}
