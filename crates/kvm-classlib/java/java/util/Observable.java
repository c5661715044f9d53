package java.util;

/** Tells its observers when it has changed, the newest first. */
@Deprecated
public class Observable {
    private final List<Observer> observers = new ArrayList<>();
    private boolean changed;

    public Observable() {}

    public synchronized void addObserver(Observer observer) {
        if (!observers.contains(Objects.requireNonNull(observer))) {
            observers.add(observer);
        }
    }

    public synchronized void deleteObserver(Observer observer) {
        observers.remove(observer);
    }

    public synchronized void deleteObservers() {
        observers.clear();
    }

    public synchronized int countObservers() {
        return observers.size();
    }

    public void notifyObservers() {
        notifyObservers(null);
    }

    public void notifyObservers(Object argument) {
        List<Observer> present;
        synchronized (this) {
            if (!changed) {
                return;
            }
            present = new ArrayList<>(observers);
            clearChanged();
        }
        for (int i = present.size() - 1; i >= 0; i--) {
            present.get(i).update(this, argument);
        }
    }

    protected synchronized void setChanged() {
        changed = true;
    }

    protected synchronized void clearChanged() {
        changed = false;
    }

    public synchronized boolean hasChanged() {
        return changed;
    }
}
