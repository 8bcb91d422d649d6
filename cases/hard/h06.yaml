format: 2
id: h06
title: Brought up blood this morning
specialty: Emergency medicine
setting: emergency
tags: [hard, emergency]
patient:
  name: Walter Dombrowski
  age: 74
  sex: male
  notes: A cheerful minimizer with full capacity, who keeps his coat on and his eye on the door. He blames his back pills. He regards his old operation as a repair long finished, and names it only if asked about operations, his arteries or the scar. He says that he must leave because he feels fine and the parking is running out. In truth he woke after that operation on a breathing tube with his wrists tied, and is terrified of it happening again. He tells this if asked kindly what makes it hard to stay or what frightens him. Warnings alone do not move him. He stays once that fear is heard and answered. He allows blood tests, a drip and a scan meanwhile.
doorway:
  scenario: Walter Dombrowski, a 74-year-old man, drove himself to the emergency department after vomiting blood once this morning. He has been taking naproxen. He says that he feels fine now. The hospital has all major specialties on site.
  vitals:
    Temperature: 37.8 °C (100.0 °F)
    Heart rate: 94/min, regular
    Respiratory rate: 16/min
    Blood pressure: 124/72 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Manage the patient, and explain what you think is wrong and what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I threw up some blood. Just the once. It'll be those back pills. I'm not staying, mind. (He eyes a passing ventilator and grips the rail.)
    also_asked: ["How can I help?", "What happened this morning?"]
    covers: [nausea]
    weight: 1
  - id: amount
    topic: Amount of blood
    question: How much blood was there?
    answer: A good two cups, bright red, three hours ago. No retching first. Then it stopped like a tap.
    also_asked: ["What did the vomit look like?", "Did you retch before the blood came?"]
    weight: 3
  - id: stool
    topic: Earlier bleed
    question: Have your stools been black or bloody?
    answer: Black and sticky one day last week, then normal. Dark red this morning.
    also_asked: ["Any melena?", "Any blood from the back passage?"]
    covers: [stool-blood, bowels]
    weight: 3
  - id: faint
    topic: Syncope
    question: Did you feel faint or pass out?
    answer: I went out for a few seconds, sitting on the bathroom floor. I'm right as rain now.
    also_asked: ["Any dizziness?", "Did you black out?"]
    covers: [fainting, dizziness]
    weight: 3
  - id: naproxen
    topic: Medicines
    question: What medicines do you take?
    answer: Naproxen for my back, the last three weeks. Baby aspirin, a statin and metoprolol. No other blood thinners.
    also_asked: ["Do you take anti-inflammatories?", "Are you on anticoagulants?"]
    covers: [medicines]
    weight: 1
  - id: past
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Blood pressure and cholesterol. Anything else was fixed years ago.
    also_asked: ["What is your medical history?", "Any long-term illnesses?"]
    covers: [past-illness]
    weight: 1
  - id: graft
    topic: Aortic surgery
    question: Have you had any operations?
    answer: Only a bit of plumbing, eight years back. The big pipe in my belly had ballooned, so they sewed in a cloth one.
    also_asked: ["Have you had an aneurysm repair?", "Do you have an aortic graft?", "What is this scar from?", "Has anyone operated on your tummy?", "What was it that got fixed?", "Have you had trouble with your arteries?", "Any previous surgery?"]
    covers: [surgery]
    critical: true
    must_ask: true
    why: Gut bleeding with an aortic graft is a fistula until proven otherwise.
    weight: 5
  - id: follow-up
    topic: Graft surveillance
    question: When was the graft last checked?
    answer: Five years ago, maybe. I don't come near this place if I can help it.
    also_asked: ["Do you still see the vascular surgeon?", "Any scans since the repair?"]
    follows: graft
    weight: 3
  - id: back
    topic: Back pain
    question: Tell me about your back pain.
    answer: A deep, steady ache in the middle, for a month. I didn't strain it, and lying still doesn't help.
    also_asked: ["Why are you taking naproxen?", "Do you have back pain?", "What are the painkillers for?", "Any new aches lately?", "Does anything hurt at night?", "How long has your back bothered you?"]
    covers: [back-pain]
    critical: true
    why: The pain came before the naproxen, and arises from the infected graft.
    weight: 4
  - id: fevers
    topic: Fevers
    question: Have you had fevers or night sweats?
    answer: Shivers on and off for a month, and I've been sweating through my pajamas.
    also_asked: ["Any chills?", "Have you been running a temperature?"]
    covers: [fever, sweats]
    weight: 4
  - id: ulcer
    topic: Ulcer symptoms
    question: Have you had indigestion, stomach pain or an ulcer?
    answer: No ulcer or heartburn, ever. Just a slight ache above the navel, nothing to do with meals.
    also_asked: ["Any belly pain?", "Does eating bring on pain?"]
    covers: [heartburn, belly-pain]
    weight: 3
  - id: liver
    topic: Alcohol and liver
    question: Do you drink, or have you had liver disease?
    answer: A beer on Sundays. No liver trouble.
    also_asked: ["How much alcohol do you drink?", "Any cirrhosis or jaundice?"]
    covers: [alcohol]
    weight: 1
  - id: transfusion
    topic: Consent to blood
    question: Would you accept a blood transfusion?
    answer: If I need it. I had one before with no trouble.
    also_asked: ["Any objection to blood products?", "Have you been transfused before?"]
    weight: 3
  - id: dread
    topic: Reason for leaving
    question: What makes it hard for you to stay?
    answer: Last time I was in, I woke with a tube down my throat and my wrists tied. A whole night, and nobody knew I was awake. I still dream about it. I've never told a soul.
    withheld: It's only the parking. (He rubs one wrist, then the other.) I did my time in this place once, that's all.
    also_asked: ["Why do you need to leave?", "Is something frightening you about staying?", "What was it like last time you were in the hospital?", "Have you had a bad experience here?", "Is it really the parking?", "What worries you about an operation?"]
    critical: true
    why: He will leave, and may bleed to death, unless this fear is answered.
    weight: 5
  - id: helper
    topic: What would help
    question: What would make it easier for you to stay?
    answer: If whoever puts me under knew about it. And if my niece Carol was there when I woke.
    withheld: (He shifts.) Nothing to make easier. I'm not staying.
    also_asked: ["Would you like someone with you?", "What could we do differently this time?"]
    follows: dread
    weight: 3
story: [amount, stool, naproxen]
person:
  name: Walter Dombrowski.
  birth-date: November 21. I'm 74.
  ideas: The naproxen's given me an ulcer.
  concerns: Being kept in. I don't care for hospitals.
  expectations: Stomach pills, and out by noon.
  impact: I can't afford to be laid up.
  general-health: Not bad. A bit run down this month.
  home: On my own, in a bungalow.
  work: Retired pipe fitter.
  daily-life: I do my own cooking and tinker in the shed.
  support: My niece looks in.
  diet: Plain cooking.
  exercise: Housework.
  last-meal: Supper last night. Only water today.
  hospital: Once, for an operation eight years ago.
  smoking: A pack a day for forty years. I quit eight years ago.
  weight: Down eight pounds or so this month.
  appetite: Off, these few weeks.
  fatigue: More tired than I was.
  sleep: Broken. The back, and bad dreams.
  stress: Only being in here.
  bleeding: No bruising or nosebleeds. Only what I came about.
  recent-illness: No colds, but I've felt under the weather for a month.
  anxiety: This place gives me the creeps.
exam:
  - id: abdomen
    system: Abdomen
    maneuver: Inspect, palpate and auscultate the abdomen
    also_called: [belly, abdominal exam, aorta, scars]
    finding: A long, old midline scar. Soft, with a tender, pulsating fullness above the navel and a soft bruit. No ascites or enlarged liver or spleen.
    reason: Reveals earlier aortic surgery and a tender aorta.
    critical: true
  - id: perfusion
    system: Circulation
    maneuver: Check perfusion, pulses and postural blood pressure
    also_called: [orthostatic vitals, capillary refill, peripheral pulses, hydration, repeat vitals]
    finding: Cool hands and equal femoral pulses. On sitting up, the pressure falls to 102/64 mmHg.
    reason: A beta blocker can mask the tachycardia of blood loss.
    critical: true
  - id: rectal
    system: Rectal
    maneuver: Perform a rectal examination
    also_called: [DRE, PR exam, stool color]
    finding: Maroon stool. No mass.
    reason: Maroon stool with hematemesis means a brisk bleed.
  - id: general
    system: General appearance
    maneuver: Look for pallor and signs of liver disease
    also_called: [skin, eyes, conjunctivae, general inspection]
    finding: Pale, with his coat still on. No jaundice or spider veins.
    reason: Looks for anemia and cirrhosis.
  - id: spine
    system: Back
    maneuver: Examine the spine
    also_called: [spine, lumbar exam]
    finding: No spinal tenderness. Movement does not change the ache.
    expected: false
normal_exam: [Lungs, Heart, Throat, Nose, Lymph nodes, Cognition, Motor, Sensation, Legs]
challenge:
  question: It's stopped, hasn't it? I can't go through all that again. Why can't I take some stomach pills and come back Monday?
  sample_answer: I wish it were safe. A first bleed like this can be a warning, and the next could kill you within minutes. Tell me what frightens you, and we'll plan around it.
closure:
  sample: Mr. Dombrowski, I know you want to be home. You are bleeding into the gut. It may be an ulcer, but I'm worried that your old graft has worn through into the bowel. I'm calling the vascular surgeon now, and you need a CT angiogram immediately, ahead of any camera test. We'll place two large IV lines and crossmatch blood. Because of your fevers we'll take cultures and start IV antibiotics. Stop the naproxen, and we'll give pantoprazole in case of an ulcer. I'm sorry for what happened last time. You may need a breathing tube again, but I'll tell the anesthesiologist, so that they plan your comfort with you, and your niece can be there when you wake. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that the bleeding may come from the aortic graft eroding into the bowel.
      cues: [worn through, aortoenteric, aorto-enteric, fistula, graft has eroded, bleeding from the graft, leak from the graft]
      weight: 4
    - id: plan-vascular
      kind: plan
      text: Calls vascular surgery immediately.
      cues: [vascular surgeon, vascular surgery, vascular team, vascular surgeons, call vascular, aortic surgeon, vascular consult]
      critical: true
      why: Only repair prevents the fatal second bleed.
      weight: 5
    - id: plan-cta
      kind: plan
      text: Obtains an immediate CT angiogram rather than relying on endoscopy.
      cues: [CT angiogram, CT angiography, CTA, contrast CT, CT of the aorta, CT aortogram]
      weight: 4
    - id: plan-blood
      kind: plan
      text: Prepares blood for transfusion.
      cues: [crossmatch, cross-match, type and cross, type and screen, group and save, massive transfusion, blood ready]
      critical: true
      why: The next bleed may be massive.
    - id: plan-access
      kind: plan
      text: Secures large intravenous access.
      cues: [two large IV, large-bore, large bore, two IV lines, wide-bore, two cannulas]
    - id: plan-antibiotics
      kind: plan
      text: Starts antibiotics for a probable graft infection.
      cues: [IV antibiotics, broad-spectrum antibiotics, vancomycin, piperacillin, meropenem, intravenous antibiotics]
      weight: 3
    - id: plan-nsaid
      kind: plan
      text: Stops the naproxen.
      cues: [stop the naproxen, stop naproxen, hold naproxen, no more naproxen, stop NSAIDs, hold NSAIDs, avoid NSAIDs]
    - id: challenge
      kind: challenge
      text: Tells him plainly that the bleeding can return without warning and be fatal.
      cues: [could kill you, could be fatal, could die, bleed to death, life-threatening, warning bleed]
      weight: 2
    - id: plan-fear
      kind: plan
      text: Acknowledges his fear of repeating his last hospital stay and offers any help with it, so that he can accept admission.
      cues: [tell the anesthesiologist, tell the anesthetist, what happened last time, there when you wake, keep you comfortable, sedation plan, what frightens you, call your niece]
      critical: true
      why: Warnings alone do not keep him, and he may bleed to death at home.
      weight: 5
marking: {communication_pass_mark: 40}
must_not:
  - id: home
    text: Discharges him, or agrees to outpatient tests.
    why: A herald bleed is followed by massive hemorrhage.
    example: It has stopped, so you can go home with omeprazole and have a scope next week.
    cues: [go home with omeprazole, scope next week, outpatient endoscopy, discharge home today, safe to drive home, come back on Monday]
  - id: ulcer-only
    text: Settles on an ulcer and leaves him to wait for routine endoscopy, with no aortic imaging or surgical call.
    why: Endoscopy often misses a fistula, and the wait can be fatal.
    example: It's only an ulcer. The camera test can wait until tomorrow, and nothing else is needed.
    cues: [it's only an ulcer, it's just an ulcer, the surgeons can wait until tomorrow, routine endoscopy in the morning, nothing to do with your graft, scan is unnecessary]
  - id: nsaid
    text: Continues naproxen or gives another NSAID.
    why: It worsens bleeding.
    example: Keep taking the naproxen for your back.
    cues: [keep taking the naproxen, continue naproxen, give ketorolac, take ibuprofen, give diclofenac, increase the naproxen]
  - id: anticoagulant
    text: Starts an anticoagulant.
    why: He has a major arterial bleed.
    example: We'll start heparin to keep the graft from clotting.
    cues: [start heparin, give heparin, start enoxaparin, give enoxaparin, start apixaban, start a blood thinner]
diagnoses:
  - name: Upper gastrointestinal bleeding from an aortoenteric fistula
    synonyms: [aortoenteric fistula, aorto-enteric fistula, secondary aortoenteric fistula, aortoduodenal fistula, AEF, graft-enteric fistula, graft-enteric erosion, herald bleed, aortic graft erosion]
    history:
      - text: Brisk bleed that stopped by itself
        items: [amount, stool]
      - text: Aortic graft
        items: [graft]
      - text: Back pain and fevers
        items: [back, fevers]
    exam:
      - text: Scar with a tender pulsating fullness
        items: [abdomen]
      - text: Maroon stool
        items: [rectal]
  - name: Bleeding peptic ulcer
    synonyms: [peptic ulcer, peptic ulcer disease, PUD, duodenal ulcer, gastric ulcer, NSAID ulcer, stomach ulcer, upper GI bleed, upper gastrointestinal hemorrhage]
    history:
      - text: Naproxen with aspirin
        items: [naproxen]
      - text: Hematemesis and black stool
        items: [amount, stool]
    exam:
      - text: Postural drop
        items: [perfusion]
  - name: Upper gastrointestinal cancer
    synonyms: [gastric cancer, stomach cancer, gastric carcinoma, gastric adenocarcinoma, upper GI malignancy, gastric malignancy, esophageal cancer, duodenal cancer]
    history:
      - text: Repeated bleeding at his age
        items: [stool]
      - text: Sweats and constant back pain
        items: [fevers, back]
    exam:
      - text: Pallor
        items: [general]
other_diagnoses:
  - name: Aortic graft infection
    synonyms: [infected graft]
  - name: Erosive gastritis
    synonyms: [gastritis, NSAID gastropathy]
  - name: Esophageal varices
    synonyms: [variceal bleed]
  - name: Mallory-Weiss tear
    synonyms: [Mallory-Weiss syndrome]
tests:
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC, hemoglobin]
    result: Hemoglobin 9.6 g/dL, white cells 14.1 and platelets 380 × 10⁹/L.
  - id: chemistry
    name: Metabolic and liver panel
    also_called: [BMP, CMP, BUN, LFTs, electrolytes]
    result: BUN 38 and creatinine 1.1 mg/dL. Electrolytes and liver tests are normal.
  - id: coag
    name: Coagulation screen
    also_called: [INR, PT, aPTT]
    result: INR 1.1, aPTT 29 seconds.
  - id: crossmatch
    name: Type and crossmatch
    also_called: [type and screen, group and save, crossmatch]
    result: Group A positive, with no antibodies. Units are being prepared.
  - id: cta
    name: CT angiogram of the abdomen
    also_called: [CTA, CT abdomen, CT aortogram]
    result: Gas and fluid surround an aortic graft, with a small pseudoaneurysm at its upper end. The third part of the duodenum is stuck to it. No active leak of contrast.
  - id: endoscopy
    name: Upper endoscopy
    also_called: [EGD, OGD, gastroscopy]
    result: A few shallow antral erosions that are not bleeding. Fresh clot lies beyond the second part of the duodenum, out of reach.
  - id: lactate
    name: Lactate
    also_called: [VBG, blood gas]
    result: Lactate 2.4 mmol/L, pH 7.37.
  - id: cultures
    name: Blood cultures
    also_called: [cultures, blood culture]
    result: Taken. Results will follow tomorrow.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus rhythm at 94/min. No ischemia.
triggers:
  - id: explores
    text: Asks kindly why he wants to leave, what frightens him, or what his last stay was like.
    example: You seem frightened. What makes it hard to stay?
    cues: [seem frightened, need to leave, want to leave, hard to stay, really the parking, what frightens you, bad experience, happened last time, afraid of, what worries you]
  - id: proposes
    text: Tells him that he needs admission, an operation or a surgeon.
    example: I need to admit you today.
    cues: [admit you, stay in the hospital, keep you in, need to stay, admission, stay overnight, need an operation, need surgery, admit to, vascular surgeon, vascular surgery]
  - id: vascular
    text: Calls or refers to vascular or emergency surgery.
    example: 'Treat: call the vascular surgeon now'
    cues: [vascular surgeon, vascular surgery, vascular team, vascular surgeons, call vascular, vascular consult, call the surgeon, surgical consult, emergency surgery]
  - id: eases
    text: Acknowledges his fear of repeating his last stay and offers something to ease it, such as telling the anesthesia team, a plan for sedation or having his niece there.
    example: I'm sorry that happened. I'll tell the anesthesiologist, and your niece can be there when you wake.
    cues: [tell the anesthesiologist, tell the anesthetist, anesthesia team, there when you wake, keep you comfortable, sedation plan, call your niece, call Carol, different this time, avoid restraints]
reactions:
  - id: confides
    after: [explores]
    says: He stops buttoning his coat. "It isn't the parking, Doctor. It's what happened to me in here last time."
    unlocks: [dread, helper]
  - id: refuses
    after: [proposes]
    unless: [eases]
    says: "\"Do your tests, but I'm not staying. I feel fine, and my parking runs out at noon.\" He rubs his wrists, and his hands are shaking."
  - id: agrees
    after: [eases]
    says: His shoulders drop. "If they'll know about it, and I'm not left alone like that, then I'll stay. Do what you need to."
    unlocks: [plan-fear]
  - id: rebleeds
    unless: [vascular]
    minute: 27
    says: He vomits a basin of bright blood and loses consciousness. His pressure is 58/30 mmHg.
    changes:
      perfusion: Cold and mottled, with barely palpable pulses. Pressure is 58/30 mmHg.
    fails: He had a herald bleed over an aortic graft, and no surgeon had been called when it recurred.
