// The Gatekeeper's voice and noises. Nothing is recorded: the browser makes it all.
// A browser that lacks either stays silent, and the words are still on the screen.
const sound = (() => {
  let audio = null;
  let wind = null;

  function hiss(seconds) {
    const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
    buffer.getChannelData(0).forEach((_, n, samples) => (samples[n] = Math.random() * 2 - 1));
    return new AudioBufferSourceNode(audio, { buffer });
  }

  function fading(source, volume, seconds, delay = 0) {
    const start = audio.currentTime + delay;
    const gain = new GainNode(audio, { gain: 0 });
    gain.gain.setValueAtTime(volume, start);
    gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    source.connect(gain).connect(audio.destination);
  }

  function tone(frequency, volume, seconds, delay = 0) {
    const oscillator = new OscillatorNode(audio, { frequency });
    fading(oscillator, volume, seconds, delay);
    oscillator.start(audio.currentTime + delay);
    oscillator.stop(audio.currentTime + delay + seconds);
  }

  function raiseWind() {
    const noise = hiss(4);
    const howl = new BiquadFilterNode(audio, { type: "bandpass", frequency: 320, Q: 7 });
    const gust = new OscillatorNode(audio, { frequency: 0.09 });
    gust.connect(new GainNode(audio, { gain: 150 })).connect(howl.frequency);
    wind = new GainNode(audio, { gain: 0 });
    noise.loop = true;
    noise.connect(howl).connect(wind).connect(audio.destination);
    noise.start();
    gust.start();
  }

  // Some voices are made on a server. He uses only those that work offline.
  function voice() {
    const local = speechSynthesis.getVoices().filter((one) => one.localService);
    const english = local.filter((one) => one.lang.startsWith("en"));
    return english.find((one) => /GB/.test(one.lang)) ?? english[0] ?? null;
  }

  const canSpeak = "speechSynthesis" in window;
  if (canSpeak) speechSynthesis.getVoices(); // the first call starts them loading

  return {
    // Browsers allow sound only after a touch, and again after each reload.
    get awake() {
      return audio !== null || !window.AudioContext;
    },
    wake() {
      if (!window.AudioContext) return;
      if (!audio) {
        audio = new AudioContext();
        raiseWind();
        if (canSpeak) speechSynthesis.speak(new SpeechSynthesisUtterance("")); // iOS needs this
      }
      audio.resume();
    },
    wind(blowing) {
      wind?.gain.setTargetAtTime(blowing ? 0.22 : 0, audio.currentTime, 0.4);
    },
    thunder() {
      if (!audio) return;
      const noise = hiss(3);
      fading(noise.connect(new BiquadFilterNode(audio, { frequency: 380 })), 0.9, 3);
      noise.start();
      [1, 2.02, 2.4, 3.01, 4.2].forEach((part) => tone(147 * part, 0.22 / part, 3.5));
    },
    heartbeat() {
      if (audio) [0, 0.22].forEach((delay) => tone(72, 0.5, 0.2, delay));
    },
    // One utterance to a line, as some browsers cut a long one short.
    speak(lines) {
      if (!canSpeak) return;
      for (const line of lines) {
        const utterance = new SpeechSynthesisUtterance(line);
        Object.assign(utterance, { lang: "en-GB", voice: voice(), pitch: 0.3, rate: 0.95 });
        speechSynthesis.speak(utterance);
      }
    },
    hush() {
      if (canSpeak) speechSynthesis.cancel();
    },
  };
})();
