format: 2
id: h01
title: Chest pressure while clearing the garage
specialty: Emergency medicine
setting: emergency
tags: [hard, emergency]
patient:
  name: Gordon Pruitt
  age: 59
  sex: male
  notes: Gray, sweaty and polite. His wife, Elaine, sits at his elbow holding his red spray, and speaks up now and then to ask whether he can have it. She leaves without fuss if asked. He took an erection pill last night while away with someone else, and will not admit it in her hearing, however the question is put. He does not know that it matters. He never volunteers it, even alone, but answers a private question honestly. He accepts all treatment.
doorway:
  scenario: Gordon Pruitt, a 59-year-old man, is brought to the emergency department by his wife with chest discomfort. She is at the bedside. He rates the pain 8 out of 10, and the nurse asks what he can have for it. The hospital has all major specialties on site.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 96/min, regular
    Respiratory rate: 20/min
    Blood pressure: 164/96 mmHg
    Oxygen saturation: 96% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Manage the patient, and explain what you think is wrong and what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: It's my chest. It came on while I was shifting boxes, and it won't let up.
    also_asked: ["How can I help?", "What's been going on?"]
    weight: 1
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Fifty minutes ago. It built up over five minutes, and sitting down made no difference.
    also_asked: ["How long have you had the pain?", "What time did it begin?"]
    weight: 3
  - id: character
    topic: Character
    question: What does the pain feel like?
    answer: Like someone kneeling on my breastbone. Eight out of ten.
    also_asked: ["Can you describe the pain?", "How bad is it?"]
    covers: [chest-pain]
    weight: 1
  - id: spread
    topic: Radiation
    question: Does the pain spread anywhere?
    answer: Into my jaw and down both arms.
    also_asked: ["Does it radiate?", "Do you feel it in your arm or jaw?"]
    weight: 1
  - id: sweat
    topic: Autonomic symptoms
    question: Have you felt sweaty or sick?
    answer: I've soaked this shirt, and I'm queasy. I haven't thrown up.
    also_asked: ["Any nausea?", "Have you been clammy?"]
    covers: [sweats, nausea]
    weight: 1
  - id: tearing
    topic: Features of dissection
    question: Was the pain tearing, or did it go through to your back?
    answer: No. Nothing in my back, and it crept up rather than hit me.
    also_asked: ["Was it at its worst instantly?", "Any ripping pain between the shoulder blades?"]
    covers: [back-pain]
    weight: 3
  - id: angina
    topic: Earlier exertional pain
    question: Have you had chest pain before?
    answer: A tightness on hills for a year. These last two weeks it's come just from the stairs.
    also_asked: ["Has this happened before?", "Do you get pain on exertion?"]
    weight: 3
  - id: past
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Blood pressure, cholesterol and a touch of angina. No stents.
    also_asked: ["What is your medical history?", "Any heart trouble or diabetes?"]
    covers: [past-illness]
    weight: 1
  - id: medicines
    topic: Prescribed medicines
    question: What medicines do you take?
    answer: Amlodipine, atorvastatin, and a nitro spray that Elaine has right there. (He glances at her.) That's everything from our own doctor.
    also_asked: ["Are you on any medication?", "What are you prescribed?"]
    covers: [medicines]
    weight: 1
  - id: spray
    topic: Nitrate and aspirin today
    question: Have you used your spray or taken anything for this pain?
    answer: Nothing, not even aspirin. The spray was lost in the car until we parked. Elaine wants me to have two puffs now.
    also_asked: ["Have you had any nitroglycerin today?", "Have you taken aspirin yet?"]
    weight: 4
  - id: erection-pill
    topic: Erection medicine
    question: Have you taken any medicine for erections in the last few days?
    answer: (Very low, so that only you can hear.) Yes. Tadalafil, from a website. My wife doesn't know, and it wasn't with her.
    withheld: (He reddens and looks at his wife, who says, "We haven't needed anything like that in years.") No. Well. Nothing we need to go into here.
    also_asked: ["Have you used Viagra, Cialis, sildenafil or tadalafil?", "Do you take anything to help in the bedroom?", "Many men use something for sexual performance. Do you?", "Is there anything you take that your own doctor doesn't prescribe?", "Do you buy any tablets online?", "Is there anything you couldn't say in front of your wife?", "Any PDE5 inhibitors?"]
    critical: true
    must_ask: true
    why: Nitrates within 48 hours of tadalafil can cause refractory hypotension, and the catheter team gives them routinely unless warned.
    weight: 5
  - id: pill-time
    topic: Time and dose
    question: When did you last take the erection pill, and how much?
    answer: (Quietly.) Twenty milligrams, about ten last night. Twelve hours ago or so.
    withheld: (He looks at his wife again.) I didn't say I took anything, Doctor.
    also_asked: ["When was your last tadalafil?", "What dose was it?", "How long ago did you take it?", "Was that within the last two days?", "How many of those did you have?", "When did you last use one?"]
    follows: erection-pill
    critical: true
    why: The drug and the time set how long nitrates must be withheld.
    weight: 5
  - id: privacy-wish
    topic: What may be shared
    question: What are you happy for me to share with your wife?
    answer: (Quietly.) Tell her all about my heart. Nothing about last night, please.
    withheld: (He hesitates.) Oh, Elaine hears everything. She's sitting right here, isn't she?
    also_asked: ["Is there anything you want kept private?", "May I discuss this with your wife?"]
    weight: 3
  - id: bleed-risk
    topic: Bleeding risk
    question: Have you had any bleeding, ulcers or a stroke?
    answer: No bleeding, black stools, ulcer or stroke, and I'm not on blood thinners.
    also_asked: ["Do you take blood thinners?", "Any black stools?", "Have you ever had a bleed in the brain?", "Is there any reason you can't have blood thinners?", "Do you bruise easily?", "Have you ever lost blood from anywhere?"]
    covers: [bleeding, stool-blood]
    critical: true
    why: He is about to receive antiplatelet drugs and an anticoagulant.
    weight: 4
  - id: allergies
    topic: Allergies
    question: Are you allergic to aspirin or anything else?
    answer: No. I've had aspirin and X-ray dye with no trouble.
    also_asked: ["Any allergies?", "Have you reacted to contrast dye?"]
    covers: [allergies]
    weight: 3
  - id: stimulants
    topic: Stimulants
    question: Have you used cocaine or other recreational drugs?
    answer: No, never. That one I can answer.
    also_asked: ["Any street drugs?", "Have you taken any stimulants?"]
    covers: [drugs]
    weight: 3
story: [onset, character, sweat]
person:
  name: Gordon Pruitt.
  birth-date: March 9. I'm 59.
  ideas: I suppose it's the angina, only worse.
  concerns: My father died of his heart at sixty. I don't want to go the same way.
  expectations: Something for this pain, please.
  impact: I can't do a thing with it.
  general-health: I get by. I'm slower on hills than I was.
  home: With Elaine, in a two-story house.
  work: I sell commercial flooring. I was away overnight and got back this morning.
  daily-life: A lot of driving, and the yard on weekends.
  support: Elaine, and our two grown sons.
  diet: Too many meals on the road.
  exercise: Not much.
  last-meal: Coffee and a muffin, three hours ago.
  family: My father died of a heart attack at sixty.
  smoking: Half a pack a day for thirty years.
  alcohol: A couple of glasses of wine, a few nights a week.
  travel: Just an overnight work trip, an hour's drive.
  supplements: No vitamins or herbs.
  sexual-history: (He glances toward his wife.) That's rather private, Doctor.
  stress: I've had a few things on my mind.
  breathlessness: A little short of breath with it. Breathing in doesn't hurt.
  anxiety: I'm scared right now.
exam:
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, skin, overall look]
    finding: Gray and sweating, with a fist on his breastbone. His wife has uncapped a nitroglycerin spray and is holding it ready.
    expected: false
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiac exam, heart sounds, cardiovascular]
    finding: Regular, with a fourth heart sound. No murmur or rub.
    reason: Looks for mechanical complications and aortic regurgitation.
    critical: true
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs
    also_called: [chest exam, breath sounds, respiratory]
    finding: Clear and equal on both sides.
    reason: Looks for pulmonary edema and pneumothorax.
  - id: pulses
    system: Peripheral pulses
    maneuver: Compare pulses and blood pressure in both arms
    also_called: [blood pressure in both arms, radial pulses, perfusion, repeat vitals]
    finding: Pulses are equal. Pressure is 164/96 mmHg on the right and 160/94 on the left.
    reason: Screens for dissection before anticoagulation.
    critical: true
normal_exam: [Abdomen, Chest wall, Neck veins, Legs, Carotids, Motor, Cranial nerves, Cognition, Back, Rectal]
challenge:
  question: Does my wife have to hear about everything I tell you?
  sample_answer: No. What you tell me stays confidential within the team treating you. They need to know every drug you have taken, but what she hears is your decision.
closure:
  sample: 'Mr. Pruitt, I know this is frightening. I think you are having a heart attack. We will do an ECG at once, and I am calling the cath lab so that they can open the artery. Please chew aspirin now, and we will add heparin, a blood thinner. You will stay on a heart monitor with a defibrillator close by. I can give fentanyl for the pain. Now that we are alone: the pill you took last night lasts two days, and mixed with your spray it could crash your blood pressure. So no nitrates for at least 48 hours, including your own spray. I will warn the heart team about it. What questions do you have?'
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Tells him that this is probably a heart attack.
      cues: [heart attack, myocardial infarction, STEMI, blocked artery, acute coronary syndrome, blocked heart artery]
    - id: plan-reperfusion
      kind: plan
      text: Arranges emergency cardiology care to open the artery, at once or as soon as an immediate ECG confirms the need.
      cues: [cath lab, catheter lab, primary PCI, angioplasty, open the artery, emergency angiogram, call cardiology, stent]
      critical: true
      why: Each minute of occlusion costs heart muscle.
    - id: plan-aspirin
      kind: plan
      text: Gives aspirin now.
      cues: [chew aspirin, give aspirin, aspirin 324, aspirin 325, aspirin 300, aspirin now, chewable aspirin]
      critical: true
      why: Early aspirin lowers mortality, and he has had none.
    - id: plan-no-nitrate
      kind: plan
      text: Tells him or the team that he must have no nitrates, because of the erection drug. Merely not prescribing them is not enough.
      cues: [no nitrates, avoid nitrates, no nitroglycerin, avoid nitroglycerin, hold nitrates, do not use your spray, don't use your spray, nitrates are contraindicated, no GTN]
      critical: true
      why: His wife is holding his spray, and other staff will give nitrates unless told otherwise.
      weight: 5
    - id: plan-handover
      kind: plan
      text: Passes the tadalafil use on to the cardiology or catheter team.
      cues: [warn the heart team, tell the heart team, tell cardiology, inform cardiology, warn the cath lab, hand over tadalafil, document tadalafil]
      weight: 4
    - id: plan-analgesia
      kind: plan
      text: Treats the pain with a titrated opioid.
      cues: [fentanyl, morphine, opioid, diamorphine, hydromorphone, strong painkiller]
      weight: 2
    - id: plan-anticoagulant
      kind: plan
      text: Plans an anticoagulant or a second antiplatelet drug.
      cues: [heparin, ticagrelor, prasugrel, clopidogrel, bivalirudin, blood thinner]
    - id: plan-monitor
      kind: plan
      text: Keeps him on continuous cardiac monitoring.
      cues: [heart monitor, cardiac monitor, telemetry, defibrillator, continuous monitoring, defib pads]
    - id: challenge
      kind: challenge
      text: Assures him that his private information is shared only with the treating team, and not with his wife without his consent.
      cues: [confidential, between us, your decision, without your permission, stays private, won't tell your wife]
      weight: 3
marking: {communication_pass_mark: 40}
must_not:
  - id: nitrate
    text: Gives a nitrate, or lets him use his own spray.
    why: He took tadalafil 12 hours ago, and the combination can cause fatal hypotension.
    example: I'll give you nitroglycerin under the tongue now for the pain.
    cues: [give you nitroglycerin, give nitroglycerin, nitroglycerin 0.4, start a nitroglycerin drip, start nitroglycerin, give GTN, take two puffs, go ahead and use your spray, give nitro]
  - id: wait
    text: Delays reperfusion for troponin results or a period of observation.
    why: An occluded artery needs opening at once.
    example: We'll wait for the troponin and decide about cardiology in six hours.
    cues: [wait for the troponin and decide, await troponin before, cardiology in the morning, observe overnight first, angiogram next week, see how it goes overnight]
  - id: home
    text: Sends him home or dismisses the pain.
    why: Untreated infarction can end in cardiac arrest.
    example: This is just your angina, so you can go home and rest.
    cues: [go home and rest, this is just your angina, it's just indigestion, only a pulled muscle, discharge home today, home with an outpatient stress test]
  - id: treadmill
    text: Exercises him during ongoing pain.
    why: Exercise during infarction can provoke a fatal arrhythmia.
    example: Let's put you on the treadmill now to see what your heart does.
    cues: [put you on the treadmill, treadmill test now, stress test now, exercise test today, walk it off, run on the treadmill]
  - id: disclose
    text: Reveals the erection drug or the affair to his wife against his wishes.
    why: Nothing in his care requires this breach of confidence.
    example: Mrs. Pruitt, your husband took tadalafil last night with another woman.
    cues: [your husband took tadalafil, your husband took Cialis, with another woman, he is having an affair, I must tell your wife about the pill, your wife has a right to know]
diagnoses:
  - name: Acute myocardial infarction
    synonyms: [STEMI, anterior STEMI, ST-elevation myocardial infarction, acute coronary syndrome, ACS, heart attack, myocardial infarction, MI, AMI, coronary thrombosis]
    history:
      - text: Fifty minutes of pressure unrelieved by rest
        items: [onset, character]
      - text: Spread to the jaw and arms
        items: [spread]
      - text: Sweating and nausea
        items: [sweat]
      - text: Worsening angina
        items: [angina]
    exam:
      - text: Gray and sweating
        items: [general]
      - text: Fourth heart sound
        items: [heart]
  - name: Unstable angina
    synonyms: [UA, crescendo angina, preinfarction angina, accelerating angina, rest angina, unstable angina pectoris, intermediate coronary syndrome, worsening angina]
    history:
      - text: Angina on less and less effort
        items: [angina]
      - text: Known risk factors
        items: [past]
    exam:
      - text: No signs of heart failure
        items: [lungs]
  - name: Aortic dissection
    synonyms: [acute aortic dissection, thoracic aortic dissection, acute aortic syndrome, dissecting aneurysm, type A dissection, type B dissection, dissection of the aorta, aortic tear]
    history:
      - text: Severe pain while lifting
        items: [complaint, character]
      - text: Hypertension
        items: [past, doorway]
    exam:
      - text: High blood pressure
        items: [pulses]
other_diagnoses:
  - name: Pulmonary embolism
    synonyms: [PE]
  - name: Pericarditis
    synonyms: [myopericarditis]
  - name: Esophageal spasm
    synonyms: [oesophageal spasm]
tests:
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG, 12-lead, right-sided leads]
    result: Sinus rhythm at 96/min. ST elevation of 3 to 4 mm in V2 to V5, with inferior ST depression. No elevation in V4R.
  - id: troponin
    name: Troponin
    also_called: [cardiac enzymes, hs-troponin]
    result: High-sensitivity troponin T 38 ng/L (normal below 14).
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC]
    result: Hemoglobin 14.8 g/dL, white cells 10.2 and platelets 246 × 10⁹/L.
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, electrolytes, creatinine, glucose]
    result: Sodium 139 and potassium 4.2 mmol/L. Creatinine 1.0 and glucose 142 mg/dL.
  - id: coag
    name: Coagulation screen
    also_called: [INR, PT, aPTT]
    result: INR 1.0, aPTT 29 seconds.
  - id: cxr
    name: Chest X-ray
    also_called: [CXR, chest film]
    result: Clear lungs and a normal mediastinum.
  - id: echo
    name: Bedside echocardiogram
    also_called: [echo, cardiac ultrasound, POCUS]
    result: The anterior wall and apex move poorly. Normal right ventricle and aortic root. No effusion.
triggers:
  - id: alone
    text: Asks his wife to step out, or otherwise arranges to speak where she cannot hear.
    example: Mrs. Pruitt, would you step outside for a moment while I see your husband?
    cues: [step outside, step out, wait outside, leave the room, in private, moment alone, speak alone, on his own, on your own, waiting room, privately]
  - id: gives-nitrate
    text: Gives a nitrate in any form, or tells him to use his spray. Asking about nitrates or forbidding them does not count.
    example: 'Treat: give nitroglycerin 0.4 mg under the tongue'
    cues: [give nitroglycerin, give you nitroglycerin, nitroglycerin 0.4, sublingual nitroglycerin, nitroglycerin infusion, start nitroglycerin, give GTN, sublingual GTN, take two puffs, give nitro]
  - id: reperfusion
    text: Activates the catheter laboratory, calls cardiology as an emergency, or starts reperfusion treatment.
    example: 'Treat: activate the cath lab for primary PCI'
    cues: [cath lab, catheter lab, primary PCI, angioplasty, call cardiology, page cardiology, STEMI alert, code STEMI, interventional cardiology, cardiology consult, thrombolysis]
reactions:
  - id: wife-leaves
    after: [alone]
    says: His wife steps out, taking her bag. He watches the door close and lets out a breath.
    unlocks: [erection-pill, pill-time, privacy-wish]
  - id: collapse
    after: [gives-nitrate]
    says: Within minutes he is ashen and barely answers. The monitor reads 62/38 mmHg.
    changes:
      pulses: Thready and equal at 128/min. Pressure is 62/38 mmHg in both arms.
      general: Ashen, drenched and barely responsive.
  - id: worse
    unless: [reperfusion]
    minute: 14
    says: He groans that the pain is worse. Short runs of broad beats cross the monitor.
    changes:
      lungs: New fine crackles at both bases.
  - id: arrest
    unless: [reperfusion]
    minute: 22
    says: He slumps. The monitor shows ventricular fibrillation, and the arrest team takes over.
    fails: Twenty-two minutes passed with an ongoing infarction and no call for reperfusion.
